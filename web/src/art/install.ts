// Hands the drawings to CSS. As background images they cost one element a card or tile, which
// keeps a discard table with hundreds of tiles within a frame.

import { CARD_SIGNS } from "./card-faces.ts";
import { IVORY } from "./ink.ts";
import { TILE_FACES } from "./tile-faces.ts";

function image(viewBox: string, drawing: string) {
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${viewBox}">${drawing}</svg>`;
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

export function installArt() {
  const sheet = new CSSStyleSheet();
  for (const [name, face] of Object.entries(TILE_FACES)) {
    const url = image("0 0 60 80", face);
    sheet.insertRule(`.tile[data-face="${name}"] { background-image: url("${url}") }`);
  }
  for (const [name, sign] of Object.entries(CARD_SIGNS)) {
    const url = image("0 0 20 20", sign);
    // Once under the rank and once in the corner.
    const twice = `url("${url}"), url("${url}")`;
    sheet.insertRule(`.card[data-sign="${name}"] { background-image: ${twice} }`);
  }
  document.adoptedStyleSheets = [sheet];

  const icon = `<rect width="60" height="80" rx="10" fill="${IVORY}"/>${TILE_FACES["7z"]}`;
  document.querySelector("link[rel=icon]")?.setAttribute("href", image("-10 0 80 80", icon));
}
