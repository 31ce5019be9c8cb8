// The art's sprites, each as a picture of its own.
//
// A <use> would copy a sprite's many shapes into the page, and an SVG image is laid out again at
// each size: either makes a click take twice as long. So a sprite starts as an SVG image, and is
// swapped for a bitmap of it once the page has been idle. Neither has ids to clash with another's.

const REFERENCE = /href="#bz-([^"]+)/g;
const SYMBOL = /^<symbol[^>]* viewBox="0 0 (\d+) (\d+)"/;
// A bitmap's pixels to a unit, enough for a tile and for a card on a full screen.
const DENSITY = { tile: 3, card: 1.5 };

/** @typedef {{x: number, y: number, width: number, height: number}} Box */

/**
 * Bitmaps by their SVG. Holding an image keeps it ready in the browser's cache.
 * @type {Map<string, Promise<HTMLImageElement | null>>}
 */
const bitmaps = new Map();
/** @type {boolean | undefined} */
let mayDraw;

export class Sprites {
  /** Called when some sprites have a new address. */
  onChange = () => {};

  #markup;
  /** @type {Map<string, string>} */
  #urls = new Map();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /** @param {Record<string, string>} markup Each sprite's, by name. */
  constructor(markup) {
    this.#markup = markup;
    for (const name in markup) if (SYMBOL.test(markup[name])) this.url(name);
  }

  /**
   * @param {string} name
   * @param {Box} [box] The part to show, unless the sprite is a symbol, which has its own.
   * @param {string} [fill] The colour of a sprite that has none of its own.
   */
  url(name, box, fill = "#000") {
    const key = name + fill;
    let url = this.#urls.get(key);
    if (!url) {
      url = this.#draw(name, box, fill);
      this.#urls.set(key, url);
      this.#swap(key, url);
    }
    return url;
  }

  /** @param {string} name @param {Box | undefined} box @param {string} fill */
  #draw(name, box, fill) {
    const [, across, down] = SYMBOL.exec(this.#markup[name]) ?? [];
    const { x, y, width, height } = box ?? { x: 0, y: 0, width: +across, height: +down };
    const needed = new Set([name]);
    for (const one of needed) {
      for (const [, inner] of this.#markup[one].matchAll(REFERENCE)) needed.add(inner);
    }
    const scale =
      DENSITY[box || width === height ? "tile" : "card"] * Math.min(devicePixelRatio, 2);
    const svg = [
      `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${x} ${y} ${width} ${height}"`,
      ` width="${Math.round(width * scale)}" height="${Math.round(height * scale)}"><defs>`,
      ...[...needed].map((one) => this.#markup[one]),
      `</defs><use href="#bz-${name}" fill="${fill}"/></svg>`,
    ];
    return `data:image/svg+xml;base64,${btoa(svg.join(""))}`;
  }

  /** @param {string} key @param {string} svg */
  #swap(key, svg) {
    const queued = this.#queue.then(async () => {
      if (!bitmaps.has(svg)) bitmaps.set(svg, toBitmap(svg));
      const bitmap = await bitmaps.get(svg);
      this.#urls.set(key, bitmap?.src ?? svg);
      if (this.#queue === queued) this.onChange();
    });
    this.#queue = queued;
  }
}

/** @param {string} url */
async function load(url) {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  return image;
}

/** An SVG image as a PNG. @param {string} url */
export async function toPng(url, scale = 1) {
  const image = await load(url);
  const canvas = new OffscreenCanvas(image.width * scale, image.height * scale);
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.convertToBlob();
}

/** Whether a canvas works. A browser that guards against fingerprints may refuse or scramble it. */
function canvasIsTrue() {
  const canvas = new OffscreenCanvas(4, 4).getContext("2d");
  canvas?.fillRect(0, 0, 4, 4);
  return canvas?.getImageData(0, 0, 4, 4).data.every((level, at) => at % 4 === 3 || level < 9);
}

/** @param {string} svg @returns {Promise<HTMLImageElement | null>} */
async function toBitmap(svg) {
  await new Promise((go) => (window.requestIdleCallback ?? setTimeout)(go));
  try {
    mayDraw ??= canvasIsTrue();
    return mayDraw ? await load(URL.createObjectURL(await toPng(svg))) : null;
  } catch {
    return null;
  }
}
