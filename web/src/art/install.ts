// Hands the drawings to CSS as bitmaps. A card or tile is then one element, and paints several
// times faster than from SVG, which keeps a table with a hundred tiles within a frame.

import { CARD_SIGNS } from "./card-faces.ts";
import { IVORY } from "./ink.ts";
import { TILE_FACES } from "./tile-faces.ts";

function svgUrl(drawing: string, width: number, height: number) {
  const size = `width="${width}" height="${height}" viewBox="0 0 ${width} ${height}"`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" ${size}>${drawing}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

async function bitmapUrl(drawing: string, width: number, height: number) {
  const image = new Image();
  image.src = svgUrl(drawing, width, height);
  await image.decode();

  const scale = Math.max(2, Math.ceil(devicePixelRatio));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [width * scale, height * scale];
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context?.drawImage(image, 0, 0, canvas.width, canvas.height);
  // Privacy settings can make a canvas read back as noise. The top row of each drawing is empty.
  const top = context?.getImageData(0, 0, canvas.width, 1).data;
  return top?.every((byte) => byte === 0) ? canvas.toDataURL() : image.src;
}

export async function installArt() {
  const sheet = new CSSStyleSheet();
  const add = async (selector: string, url: Promise<string>) =>
    sheet.insertRule(`${selector} { background-image: url("${await url}") }`);
  await Promise.all([
    ...Object.entries(TILE_FACES).map(([name, face]) =>
      add(`.tile[data-face="${name}"]`, bitmapUrl(face, 60, 80)),
    ),
    ...Object.entries(CARD_SIGNS).map(([name, sign]) =>
      add(`.card[data-sign="${name}"]`, bitmapUrl(sign, 50, 70)),
    ),
  ]);
  document.adoptedStyleSheets = [sheet];

  const tile = `<rect width="60" height="80" rx="10" fill="${IVORY}"/>${TILE_FACES["7z"]}`;
  const icon = svgUrl(`<g transform="translate(10)">${tile}</g>`, 80, 80);
  document.querySelector("link[rel=icon]")?.setAttribute("href", icon);
}
