// Turns the pictures of src/export/album.rs back into SVG.

/**
 * @typedef {{ lineHeight: number, layers: [string, string][], order: number[], shapes: string[],
 *   marks: string, stretches: string, lines: string, pictures: string }} Packed
 */

/** Undoes `pack`. @param {string} list */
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

/** @param {Packed} album */
export function openAlbum(album) {
  const [marks, stretches, lines, pictures] = [album.marks, album.stretches, album.lines, album.pictures]
    .map((lists) => lists.split(" ").map(unpack));
  return {
    /** The height in pixels of a picture's lines, when it fills a room. @param {number} picture @param {number} across @param {number} down */
    lineHeight(picture, across, down) {
      const [width, ...rows] = pictures[picture];
      return Math.min((across / width) * album.lineHeight, down / rows.length);
    },

    /** @param {number} picture @param {Element} svg */
    draw(picture, svg) {
      const [width, ...rows] = pictures[picture];
      const layers = album.layers.map(() => "");
      rows.forEach((line, y) => {
        for (const mark of lines[line].flatMap((stretch) => stretches[stretch])) {
          const [layer, shape] = marks[mark];
          layers[layer] += album.shapes[shape].replace("@", String(y * album.lineHeight));
        }
      });
      svg.setAttribute("viewBox", `0 0 ${width} ${rows.length * album.lineHeight}`);
      svg.innerHTML = album.order.map((layer) => layers[layer] && album.layers[layer].join(layers[layer])).join("");
    },
  };
}
