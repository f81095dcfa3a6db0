// Shows frames that potmaze has drawn. It knows nothing of searches.

/**
 * @typedef {{ step: number, picture: number, sentences: string[], choices: string[],
 *   replies: Frame[] }} Frame
 * @typedef {{ title: string, note: string, thinning: string, lang: string, isDark: boolean,
 *   plays: boolean, speed: number, frames: Frame[] }} Scene
 * @typedef {{ lineHeight: number, layers: [string, string][], order: number[], shapes: string[],
 *   marks: string, stretches: string, lines: string, pictures: string }} Album
 * @typedef {{ isLesson: boolean, isCaptioned: boolean, album: Album, scenes: Scene[],
 *   words: { play: string, pause: string, step: string } }} Data
 */

const MOST_FRAMES_A_SECOND = 50;
/** In pixels: the shortest swipe, and the height of the smallest line that is easy to read. */
const SWIPE = 40;
const LEGIBLE = 16;

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
const slider = /** @type {HTMLInputElement} */ (element("slider"));
const menu = /** @type {HTMLSelectElement} */ (element("scenes"));

/** @type {Data} */
const { isLesson, isCaptioned, album, scenes, words } = JSON.parse(element("data").textContent);

/** Undoes `pack` in src/export/album.rs. @param {string} list */
function unpack(list) {
  const [base, zero] = [46, "#".charCodeAt(0)];
  const numbers = [];
  let number = 0;
  for (const character of list) {
    const digit = character.charCodeAt(0) - zero;
    number = number * base + (digit % base);
    if (digit < base) continue;
    numbers.push(number);
    number = 0;
  }
  return numbers;
}

const [marks, stretches, lines, pictures] = [album.marks, album.stretches, album.lines, album.pictures]
  .map((lists) => lists.split(" ").map(unpack));

/** Every frame of every scene, in order. */
const stops = scenes.flatMap((scene, number) => scene.frames.map((frame) => ({ scene, number, frame })));

let at = 0;
/** @type {Frame | undefined} What a choice led to. It stands in for the plain answer. */
let reply;
/** @type {number | undefined} */
let player;
/** @type {number | undefined} */
let retry;

/** @param {number} number */
const startOf = (number) => stops.findIndex((stop) => stop.number === number);

/** Whether playing must stop here: at a question, or at the end of a scene. @param {number} index */
const halts = (index) => stops[index].frame.choices.length > 0 || stops[index + 1]?.scene !== stops[index].scene;

/** @param {number} picture */
function draw(picture) {
  const [width, ...rows] = pictures[picture];
  const layers = album.layers.map(() => "");
  rows.forEach((line, y) => {
    for (const mark of lines[line].flatMap((stretch) => stretches[stretch])) {
      const [layer, shape] = marks[mark];
      layers[layer] += album.shapes[shape].replace("@", String(y * album.lineHeight));
    }
  });
  const height = rows.length * album.lineHeight;
  element("picture").setAttribute("viewBox", `0 0 ${width} ${height}`);
  element("picture").innerHTML = album.order.map((layer) => layers[layer] && album.layers[layer].join(layers[layer])).join("");
  // The controls take about a tenth of the height.
  const scale = Math.min(innerWidth / width, (0.9 * innerHeight) / height);
  document.body.classList.toggle("legible", isCaptioned && scale * album.lineHeight >= LEGIBLE);
}

/** Leaves alone what has not changed, so that it is not read out again. @param {string} id @param {string} text */
function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {string} choice @param {number} index */
function choiceButton(choice, index) {
  const [button, key] = [document.createElement("button"), document.createElement("b")];
  key.textContent = String(index + 1);
  button.append(key, " ", choice);
  button.onclick = () => choose(index);
  return button;
}

function show() {
  const { scene, number, frame } = stops[at];
  const { picture, sentences, choices } = reply ?? frame;
  const step = words.step.replace("#", String(frame.step));
  draw(picture);
  document.documentElement.classList.toggle("dark", scene.isDark);
  element("scene").lang = scene.lang;
  element("words").setAttribute("aria-live", player ? "off" : "polite");
  write("title", scene.title);
  write("note", scene.note);
  write("sentence", sentences.join("\n"));
  write("thinning", scene.thinning);
  write("step", step);
  write("play", player ? words.pause : words.play);
  element("choices").replaceChildren(...choices.map(choiceButton));
  element("choices").lastElementChild?.scrollIntoView({ block: "nearest" });
  slider.value = String(at);
  slider.setAttribute("aria-valuetext", step);
  menu.selectedIndex = number;
  if (!player) remember();
}

/** Puts the place in the address. `part` tells apart the frames of one step. */
function remember() {
  const { scene, number, frame } = stops[at];
  const part = scene.frames.filter((other) => other.step === frame.step).indexOf(frame) + 1;
  const hash = `#${isLesson ? `scene=${number + 1}&` : ""}step=${frame.step}${part > 1 ? `&part=${part}` : ""}`;
  clearTimeout(retry);
  try {
    history.replaceState(null, "", hash);
  } catch {
    // A browser refuses too many changes in a row, aloud or in silence.
  }
  if (location.hash !== hash) retry = setTimeout(remember, 1000);
}

/** Goes to the frame nearest to the address. A scene's start is opened as on coming to it. */
function recall() {
  const address = new URLSearchParams(location.hash.slice(1));
  /** @param {string} name */
  const read = (name) => Math.max(parseInt(address.get(name) ?? "") || 0, 0);
  const number = Math.min(Math.max(read("scene"), 1), scenes.length) - 1;
  if (!address.has("step")) return open(number);
  const { frames } = scenes[number];
  const step = Math.min(read("step"), Number.MAX_SAFE_INTEGER);
  const nearest = frames.reduce((best, frame) => (Math.abs(frame.step - step) < Math.abs(best.step - step) ? frame : best));
  const parts = frames.filter((frame) => frame.step === nearest.step);
  go(startOf(number) + frames.indexOf(parts[read("part") - 1] ?? nearest));
}

/** Pauses at a frame. @param {number} index @param {Frame} [answer] */
function go(index, answer) {
  clearInterval(player);
  [at, reply, player] = [Math.min(Math.max(index, 0), stops.length - 1), answer, undefined];
  show();
}

/** @param {number} number */
function open(number) {
  element("words").scrollTop = 0;
  go(startOf(number));
  if (scenes[number].plays && !halts(at)) play();
}

function forward() {
  const next = stops[at + 1];
  if (next && next.scene !== stops[at].scene) open(next.number);
  else go(at + 1);
}

/** Plays to the next question or the end of the scene; from its end, it plays the scene again. */
function play() {
  const { scene, number, frame } = stops[at];
  if (player || frame.choices.length > 0) return go(at, reply);
  if (halts(at)) go(startOf(number));
  if (halts(at)) return;
  const advance = () => {
    if (halts(at + 1)) return go(at + 1);
    [at, reply] = [at + 1, undefined];
    show();
  };
  player = setInterval(advance, 1000 / Math.min(scene.speed, MOST_FRAMES_A_SECOND));
  show();
}

/** @param {number} index */
function choose(index) {
  const { choices, replies } = stops[at].frame;
  if (index < choices.length) go(at + 1, replies[index]);
}

const back = () => go(at - 1);
const first = () => go(0);
const last = () => go(stops.length - 1);

/** To a clicker, a scene that plays itself is one slide. */
function pageDown() {
  if (!stops[at].scene.plays || !isLesson || halts(at)) return forward();
  go(stops.findIndex((_, index) => index > at && halts(index)));
}

function pageUp() {
  const { scene, number } = stops[at];
  go((scene.plays && isLesson ? startOf(number) : at) - 1);
}

/** @type {Record<string, (() => void) | undefined>} */
const keys = {
  ArrowRight: forward, ArrowLeft: back,
  PageDown: pageDown, ArrowDown: pageDown, PageUp: pageUp, ArrowUp: pageUp,
  Home: first, End: last,
  " ": play, F5: play, ".": play, "。": play, b: play,
};

addEventListener("keydown", (event) => {
  const { key, target } = event;
  const pressesControl = key === " " && (target instanceof HTMLButtonElement || target === menu);
  const action = /^[1-9]$/.test(key) ? () => choose(Number(key) - 1) : keys[key];
  if (!action || pressesControl || event.ctrlKey || event.altKey || event.metaKey) return;
  event.preventDefault();
  action();
});

for (const [id, action] of Object.entries({ first, back, play, forward, last })) {
  element(id).onclick = (event) => {
    action();
    // After the mouse, Space should play, and not press this button again.
    if (event.detail > 0) element(id).blur();
  };
}

/** @type {Touch | undefined} */
let touched;
element("scene").addEventListener("touchstart", ({ touches }) => {
  // Two fingers zoom, and one then moves the enlarged page.
  const isZoomed = (visualViewport?.scale ?? 1) > 1.05;
  touched = touches.length === 1 && !isZoomed ? touches[0] : undefined;
}, { passive: true });
element("scene").addEventListener("touchend", ({ changedTouches: [end] }) => {
  if (!touched) return;
  const [across, down] = [end.clientX - touched.clientX, end.clientY - touched.clientY];
  if (Math.abs(across) > Math.max(SWIPE, Math.abs(down))) (across < 0 ? forward : back)();
});

slider.max = String(stops.length - 1);
slider.oninput = () => go(slider.valueAsNumber);
menu.hidden = !isLesson;
scenes.forEach((scene, number) => menu.add(new Option(`${number + 1}. ${scene.title}`)));
menu.onchange = () => {
  open(menu.selectedIndex);
  menu.blur();
};
addEventListener("resize", () => draw((reply ?? stops[at].frame).picture));
addEventListener("hashchange", recall);
recall();
