// The built page in a browser, and the binary to compare it with. `.ci/page` says where they are.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { folder, visit } from "../web/browser.js";

export const PAGE = new URL("../../web/dist/potmaze.html", import.meta.url);

/** Waits until the program has answered all input, and the screen has stopped moving.
 * An answer may change the room for the frame, which is noticed at the next repaint and asks again. */
export function settled(page) {
  return page.evaluate(async () => {
    for (let quiet = 0; quiet < 4; ) {
      await new Promise(requestAnimationFrame);
      quiet = document.querySelector("#screen[aria-busy=true], #sentence[aria-busy=true]") ? 0 : quiet + 1;
    }
  });
}

export async function open(fields, device) {
  const fragment = typeof fields === "string" ? fields : new URLSearchParams(fields);
  const page = await visit(`${PAGE}#${fragment}`, device, { isLive: true });
  await page.waitForSelector("#screen svg");
  await settled(page);
  return page;
}

export const frame = (page) => page.textContent("#frame");
export const args = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("args");

export async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
  await settled(page);
}

/** Columns and lines, as `--size` takes them. */
export function size(page) {
  return page.$eval("#screen svg", ({ viewBox: { baseVal } }) => `${baseVal.width / 16}x${baseVal.height / 32}`);
}

/** What the binary draws in a terminal of the page's size, as a figure, or as text in the theme `mono`. */
export async function inTerminal(page, line, extension, input) {
  const file = join(folder, `frame.${extension}`);
  const words = ["export", ...line.replace(/^compare /, "").split(" "), "--size", await size(page), "--force", "-o", file];
  execFileSync(process.env.POTMAZE, words, { env: { LC_ALL: "C" }, input, stdio: "pipe" });
  return readFileSync(file, "utf8");
}

/** The window's pixels at the first cell that a pattern finds, in a line of narrow characters. */
export async function placeOf(page, pattern) {
  const lines = (await frame(page)).split("\n");
  const line = lines.findIndex((each) => pattern.test(each));
  const box = await page.locator("#screen svg").boundingBox();
  const cell = box.width / parseInt(await size(page));
  return [box.x + (lines[line].search(pattern) + 0.5) * cell, box.y + (2 * line + 1) * cell];
}

/** Pastes text, or drops files, each a name and its text. */
export async function transfer(page, type, content) {
  await page.evaluate(
    ([type, content]) => {
      const data = new DataTransfer();
      if (type === "paste") data.setData("text/plain", content);
      else content.forEach(([name, text]) => data.items.add(new File([text], name)));
      const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
      document.activeElement.dispatchEvent(type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init));
    },
    [type, content],
  );
  await settled(page);
}

/** The name and the bytes of the file that an action saves. */
export async function saved(page, action) {
  const [download] = await Promise.all([page.waitForEvent("download"), action()]);
  return [download.suggestedFilename(), readFileSync(await download.path())];
}
