// What a student does with the page.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE } from "../web/browser.js";
import { args, frame, inTerminal, open, placeOf, press, saved, settled, transfer } from "./visit.js";

const MAZE = "S..#\n.#..\n...E\n";

const until = (page, selector, text) => page.locator(selector, { hasText: text }).waitFor({ state: "attached" });

async function tap(page, ...selectors) {
  for (const selector of selectors) await page.tap(selector);
  await settled(page);
}

test("a pasted maze is shared by its address, and its log is judged", async () => {
  const page = await open("args=--theme+mono");
  await transfer(page, "paste", MAZE);
  await page.waitForURL(/input=/);
  await press(page, "l", "l", "l");
  const friend = await open(new URL(page.url()).hash.slice(1));
  assert.equal(await frame(friend), await inTerminal(page, "maze - --step 3", "txt", MAZE));

  await transfer(page, "paste", "push (0,0)\npush (0,1)\npush (1,1)\n");
  await until(page, "#banner.wrong", "Line 3: push (1,1)");
  await page.goBack();
  await page.waitForSelector("#banner", { state: "hidden" });
  assert.equal(args(page), "maze - --step 3 --theme mono");
});

test("a dropped lesson finds the maze that came with it", async () => {
  const page = await open("");
  const lesson = 'version = 1\n[[scene]]\ntitle = "第三周"\nargs = "maze 迷宫.txt"\n';
  await transfer(page, "drop", [["迷宫.txt", MAZE], ["week.toml", lesson]]);
  await until(page, "#screen", "第三周");
});

test("text in an address stays text, and a bad one gets the error and the menu", async () => {
  const markup = "<img src=x onerror=alert(1)></text><script>";
  const bad = await open({ args: `maze --algo '${markup}'` });
  assert.ok((await bad.innerText("#message")).includes(`invalid value '${markup}'`));
  assert.match(await frame(bad), /queue-or-stack/);
  const named = await open({ args: "maze -", name: markup.replace("/", ""), input: MAZE });
  assert.match(await named.textContent("#screen"), /<img src=x/);
  for (const page of [bad, named]) assert.equal(await page.locator("img, #screen script").count(), 0);
});

test("the browser keeps its shortcuts", async () => {
  const page = await open("args=maze");
  const isTaken = (init) => page.evaluate((init) => !document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { ...init, bubbles: true, cancelable: true })), init);
  for (const init of [{ key: "l", ctrlKey: true }, { key: "r", metaKey: true }, { key: "ArrowLeft", altKey: true }, { key: "F5" }, { key: "F12" }, { key: "Tab" }]) {
    assert.equal(await isTaken(init), false, init.key);
  }
  assert.equal(await isTaken({ key: "l" }), true);
  await settled(page);
  assert.equal(args(page), "maze --step 1");
});

test("a phone needs no keyboard", async () => {
  const page = await open("", PHONE);
  await page.touchscreen.tap(...(await placeOf(page, /detour/)));
  await page.waitForURL(/detour/);
  await tap(page, "#pad [data-key=ArrowRight]", "#pad [data-key=':']");
  await page.fill("#entry", "40");
  await tap(page, "#pad [data-key=Enter]", "#show-more", "#keys [data-key=n]");
  assert.equal(args(page), "maze --example detour --numbers --step 40");

  await tap(page, "[data-intent=open]");
  await page.fill("#text", "3 5 2");
  await tap(page, "#go");
  await page.waitForURL(/pots/);
  await tap(page, "[data-intent=check]");
  await page.fill("#text", "2\nFILL(2)\nPOUR(2,1)\n");
  await tap(page, "#go");
  await until(page, "#banner.accepted", "Accepted");
});

test("a finger draws a wall, which survives a reload and can be saved", async () => {
  const page = await open({ args: "maze - --edit --theme mono", input: "S....\n.....\n.....\n....E\n" }, PHONE);
  const [x] = await placeOf(page, /2 +3 +4/);
  const [, top] = await placeOf(page, /^│ *0 [^1]*$/);
  const [, bottom] = await placeOf(page, /^│ *3 /);
  const touch = await page.context().newCDPSession(page);
  for (const [type, y] of [["touchStart", top], ["touchMove", (2 * top + bottom) / 3], ["touchMove", (top + 2 * bottom) / 3], ["touchEnd"]]) {
    await touch.send("Input.dispatchTouchEvent", { type, touchPoints: y ? [{ x, y }] : [] });
    await settled(page);
  }
  await page.reload();
  await page.waitForSelector("#screen svg");
  const [name, bytes] = await saved(page, () => tap(page, "#show-more", "[data-errand=save-puzzle]"));
  assert.match(name, /\.txt$/);
  assert.equal(String(bytes), "S.#..\n..#..\n..#..\n....E\n");
});

test("a score survives a reload, and it and a picture can be saved", async () => {
  const page = await open("args=pots+--quiz+--seed+1");
  await press(page, "Enter");
  await press(page, "1");
  await page.reload();
  await until(page, "#scores", /of 1 right/);
  await page.click("#show-more");
  const [, scores] = await saved(page, () => page.click("[data-errand=save-scores]"));
  assert.equal(JSON.parse(scores).asked, 1);
  const [name, picture] = await saved(page, () => page.keyboard.press("p"));
  assert.match(name, /^potmaze-step-\d+\.png$/);
  assert.equal(picture.toString("latin1", 1, 4), "PNG");
});
