import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

import { exported, visit } from "./browser.js";

test("every character is on the grid, in any font", async () => {
  const page = await visit(exported("maze --step 31 --lang zh", "svg"));
  const places = (font) => [...document.querySelectorAll("text")].flatMap((text) => {
    text.style.fontFamily = font;
    return [...text.textContent].map((c, index) => [c, Math.round(text.getStartPositionOfChar(index).x)]);
  });
  const own = await page.evaluate(places, "");
  assert.ok(own.some(([c]) => c === "栈"));
  assert.deepEqual(own.filter(([c, x]) => x % 16 !== (c > "\u3000" ? 3 : 0)), []);
  assert.deepEqual(await page.evaluate(places, "serif"), own);
});

test("blocks join without seams, at a size that fits no pixel", async () => {
  const read = (extension) => readFileSync(new URL(exported("maze --step 0 --theme mono", extension)), "utf8");
  // The maze's top wall and its left wall, in cells.
  const lines = read("txt").split("\n");
  const top = lines.findIndex((line) => line.includes("█".repeat(10)));
  const { index: x, 0: { length: across } } = lines[top].match(/█{10,}/);
  const down = lines.slice(top).findIndex((line) => line[x] !== "█");
  const page = await visit("about:blank");
  const shades = await page.evaluate(async ([svg, bars]) => {
    const image = new Image();
    image.src = `data:image/svg+xml,${encodeURIComponent(svg)}`;
    await image.decode();
    const [wide, high] = [7.37, 14.74];
    const pen = new OffscreenCanvas(100 * wide, 30 * high).getContext("2d");
    pen.drawImage(image, 0, 0, 100 * wide, 30 * high);
    const pixels = ([x, y, across, down]) =>
      pen.getImageData(x * wide + 2, y * high + 2, across * wide - 4, down * high - 4).data;
    return [...new Set(bars.flatMap((bar) => [...pixels(bar)].filter((_, at) => at % 4 === 0)))];
  }, [read("svg"), [[x, top, across, 1], [x, top, 1, down]]]);
  assert.ok(down >= 10);
  assert.deepEqual(shades, [0]);
});
