// Runs the program off the page's thread, so that nothing it does can freeze the tab.
// The first message is the module, gzipped and in Base64. Each later one is a list of letters.

/** @import { Exports, Letter, Reply } from "./protocol" */

/** How long a tick may work on a long move before the next frame, in milliseconds. */
const SLICE = 10;

/** @type {Promise<Exports> | undefined} */
let loading;

/** @param {string} base64 */
async function load(base64) {
  const text = atob(base64);
  const zipped = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) zipped[at] = text.charCodeAt(at);
  const stream = new Blob([zipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  const { instance } = await WebAssembly.instantiate(await new Response(stream).arrayBuffer());
  return /** @type {Exports} */ (/** @type {unknown} */ (instance.exports));
}

/**
 * @param {Exports} program
 * @param {Letter} letter
 * @returns {[any, Uint8Array<ArrayBuffer>]}
 */
function ask(program, [request, ...files]) {
  const parts = [new TextEncoder().encode(`${JSON.stringify(request)}\n`), ...files];
  // A pointer arrives signed, and any call may move the memory.
  let at = program.room(parts.reduce((sum, part) => sum + part.length, 0)) >>> 0;
  for (const part of parts) {
    new Uint8Array(program.memory.buffer).set(part, at);
    at += part.length;
  }
  const start = program.answer() >>> 0;
  const answer = new Uint8Array(program.memory.buffer, start, program.length());
  const end = answer.indexOf(10);
  return [JSON.parse(new TextDecoder().decode(answer.subarray(0, end))), answer.slice(end + 1)];
}

/**
 * @param {Exports} program
 * @param {Letter[]} letters
 * @returns {Reply}
 */
function serve(program, letters) {
  const deadline = performance.now() + SLICE;
  letters.forEach((letter) => ask(program, letter));
  let works = letters.some(([request]) => request.type === "tick");
  while (works) works = ask(program, [{ type: "work" }])[0] && performance.now() < deadline;
  return ask(program, [{ type: "draw", time: new Date().toISOString().replace(/\.\d+/, "") }]);
}

onmessage = async (/** @type {MessageEvent<string | Letter[]>} */ { data }) => {
  if (typeof data === "string") {
    loading = load(data);
  } else if (loading) {
    postMessage(await loading.then((program) => serve(program, data)).catch((error) => (console.error(error), null)));
  }
};
