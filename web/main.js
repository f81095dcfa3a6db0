// Starts the page.

import { stage } from "./elements.js";
import { send, start } from "./engine.js";
import { listenForGifts } from "./giving.js";
import { listenForInput } from "./input.js";
import { stored } from "./keeping.js";
import { grid, measure, placeFrame } from "./paint.js";

function fit() {
  const { columns, lines } = grid;
  measure();
  placeFrame();
  if (columns !== grid.columns || lines !== grid.lines) send({ type: "resize", columns: grid.columns, lines: grid.lines });
}

measure();
start(location.hash);
listenForInput();
listenForGifts();
new ResizeObserver(fit).observe(stage);
addEventListener("resize", fit);
addEventListener("hashchange", () => send({ type: "address", address: location.hash }));
addEventListener("storage", () => send({ type: "stored", entries: stored() }));
stage.focus();
