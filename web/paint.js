// Putting a painting on the page.

import { entry, every, make, part, say, stage } from "./elements.js";

/** @import { Banner, Button, Painting } from "./protocol" */

/** A cell's width in CSS pixels, unless that leaves fewer columns or lines than these. */
const USUAL_CELL = 9;
const FEWEST = { columns: 44, lines: 24 };

/** The most buttons in a row on a phone. */
const ACROSS = 7;

/** The frame's place in the screen. A cell is twice as tall as it is wide. */
export const grid = { cell: USUAL_CELL, left: 0, top: 0, columns: 0, lines: 0 };

/** @type {Painting | undefined} */
export let painted;
/** @type {Banner | null} A message of the page's own, which stays until it is closed. */
let trouble = null;

/** Fits the grid to the window in whole pixels of the device, which keeps lines sharp. */
export function measure() {
  const ratio = devicePixelRatio;
  const { width, height, top } = stage.getBoundingClientRect();
  const most = Math.min(width / FEWEST.columns, innerHeight / FEWEST.lines / 2);
  grid.cell = Math.max(1, Math.min(Math.round(USUAL_CELL * ratio), Math.floor(most * ratio))) / ratio;
  grid.columns = Math.min(500, Math.floor(width / grid.cell));
  grid.lines = Math.min(200, Math.floor(height / grid.cell / 2));
  grid.left = Math.floor(((width - grid.columns * grid.cell) / 2) * ratio) / ratio;
  grid.top = Math.ceil(top * ratio) / ratio - top;
}

/** @param {string | null} word The name of one of the page's words, or null for no trouble. */
export function complain(word) {
  const text = word && painted?.words[word];
  trouble = text ? { kind: "error", text } : null;
  paintBanner();
}

function paintBanner() {
  const banner = trouble ?? painted?.banner;
  Object.assign(part("banner"), { hidden: !banner, className: banner?.kind ?? "" });
  say(part("message"), banner?.text ?? "");
}

/** Makes one element's children another's, and keeps those that are the same, since laying out text is slow.
 * @param {Element} old
 * @param {Element} fresh
 */
function mend(old, fresh) {
  const name = (/** @type {Element} */ child) =>
    child.tagName === "g" ? `${child.getAttribute("fill")} ${child.getAttribute("font-weight")}` : child.outerHTML;
  const wanted = new Map([...fresh.children].map((child) => [name(child), child]));
  /** @type {Map<string, Element>} */
  const kept = new Map();
  for (const child of [...old.children]) {
    const key = name(child);
    if (wanted.has(key)) kept.set(key, child);
    else child.remove();
  }
  let next = old.firstElementChild;
  for (const [key, child] of wanted) {
    const same = kept.get(key);
    if (!same) old.insertBefore(child, next);
    else if (same.tagName === "g") mend(same, child);
    if (same) next = same.nextElementSibling;
  }
}

/** @param {string} svg Made by the program, which escapes all text in it. */
function paintFrame(svg) {
  const template = document.createElement("template");
  template.innerHTML = svg;
  const [old, fresh] = [stage.firstElementChild, template.content.firstElementChild];
  const isAlike = ["viewBox", "xml:lang"].every((name) => old?.getAttribute(name) === fresh?.getAttribute(name));
  if (old && fresh && isAlike) return mend(old, fresh);
  stage.replaceChildren(template.content);
  placeFrame();
}

export function placeFrame() {
  const figure = stage.querySelector("svg");
  if (!figure) return;
  const { width, height } = figure.viewBox.baseVal;
  const scale = grid.cell / 16;
  figure.style.cssText = `left:${grid.left}px;top:${grid.top}px;width:${width * scale}px;height:${height * scale}px`;
}

/**
 * @param {string} id
 * @param {Button[]} buttons
 * @param {"label" | "help"} wording
 */
function paintButtons(id, buttons, wording) {
  const made = buttons.map((button) => {
    const element = make("button", make("kbd", button.cap), make("span", button[wording]));
    element.dataset.key = button.key;
    element.title = button.help;
    return element;
  });
  part(id).replaceChildren(...made);
}

/** @param {Painting} painting */
function paintWords({ words, language, paper }) {
  const root = document.documentElement;
  const isDark = paper[1] < 128;
  root.lang = language;
  root.style.cssText = `--paper:rgb(${paper});--ink:${isDark ? "#e4e4e4" : "#000"};color-scheme:${isDark ? "dark" : "light"}`;
  for (const element of every("[data-word]")) {
    const word = words[element.dataset.word ?? ""];
    element.hidden = !word;
    say(element, word ?? "");
  }
  every("[data-title]").forEach((element) => (element.ariaLabel = words[element.dataset.title ?? ""]));
}

/** Makes the field agree with the prompt.
 * @param {Painting["entry"]} prompt
 */
export function paintEntry(prompt) {
  if (!prompt) {
    if (!entry.hidden) stage.focus();
    entry.hidden = true;
    return;
  }
  const [text, isOffer] = prompt;
  if (entry.value !== text) entry.value = text;
  if (entry.hidden) {
    entry.hidden = false;
    entry.focus();
    if (isOffer) entry.select();
  }
}

/** @param {Painting} painting */
export function paint(painting) {
  const before = painted;
  const differs = (/** @type {(keyof Painting)[]} */ ...keys) =>
    keys.some((key) => JSON.stringify(before?.[key]) !== JSON.stringify(painting[key]));
  painted = painting;
  if (before?.svg !== painting.svg) paintFrame(painting.svg);
  if (differs("words", "paper")) paintWords(painting);
  if (differs("scores")) part("scores").replaceChildren(...painting.scores.map((score) => make("li", score)));
  if (differs("buttons")) {
    const main = painting.buttons.filter((button) => button.isMain);
    // On a narrow screen the rows are filled evenly.
    part("pad").style.setProperty("--across", String(Math.ceil(main.length / Math.ceil(main.length / ACROSS))));
    paintButtons("pad", main, "label");
    paintButtons("keys", painting.buttons, "help");
  }
  say(part("frame"), painting.text);
  say(part("sentence"), painting.sentence);
  part("sentence").ariaBusy = String(painting.isBusy);
  paintBanner();
}
