// Times the built page: `node tests/browser/measure.js`. It needs `chromium` on the PATH, or in CHROMIUM.

import { execSync } from "node:child_process";
import { statSync } from "node:fs";
import { createRequire } from "node:module";

const { chromium } = createRequire(new URL("../web/", import.meta.url))("playwright-core");
const PAGE = new URL("../../web/dist/potmaze.html", import.meta.url);
const DEVICES = {
  laptop: { viewport: { width: 1280, height: 720 } },
  phone: { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true },
};
const LINES = ["pots", "maze --example open-room", "graph", "queens", "tiles"];

/** In the page: resolves with the time at which the next frame is in place and laid out. */
function watch() {
  window.nextFrame = () =>
    new Promise((done) => {
      const observer = new MutationObserver(() => {
        const figure = document.querySelector("#screen svg");
        if (!figure) return;
        figure.getBBox();
        observer.disconnect();
        done(performance.now());
      });
      observer.observe(document, { childList: true, subtree: true });
    });
  window.firstFrame = window.nextFrame();
}

async function timeKeys() {
  const times = [];
  for (let count = 0; count < 40; count++) {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 20)));
    // Water takes a moment to pour.
    while (document.querySelector("#sentence[aria-busy=true], #screen[aria-busy=true]")) await new Promise(requestAnimationFrame);
    const [began, drawn] = [performance.now(), window.nextFrame()];
    dispatchEvent(new KeyboardEvent("keydown", { key: count < 20 ? "ArrowRight" : "ArrowLeft" }));
    times.push((await drawn) - began);
  }
  return times.sort((a, b) => a - b);
}

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM ?? String(execSync("command -v chromium")).trim() });
console.log(`${statSync(PAGE).size} bytes; milliseconds to the first frame, and for a key (median and 95th percentile)`);
for (const [name, device] of Object.entries(DEVICES)) {
  for (const args of LINES) {
    const page = await browser.newPage(device);
    await page.addInitScript(watch);
    await page.goto(`${PAGE}#${new URLSearchParams({ args })}`);
    const first = await page.evaluate(() => window.firstFrame);
    const keys = await page.evaluate(timeKeys);
    console.log([name, args, first.toFixed(0), keys[20].toFixed(1), keys[37].toFixed(1)].join("\t"));
    await page.close();
  }
}
await browser.close();
