// The suit signs and the jokers' caps, each in a square of 20.

import { BLACK, GOLD, IVORY, RED } from "./ink.ts";

const sign = (path: string, colour: string) => `<path d="${path}" fill="${colour}"/>`;

const STEM = "M10 10q0 6-3 9h6q-3-3-3-9z";
const leaf = (x: number, y: number) => `M${x - 4.2} ${y}a4.2 4.2 0 0 0 8.4 0a4.2 4.2 0 0 0-8.4 0z`;

const cap = (cloth: string, trim: string, bells: string) => `
  <path d="M5 15Q5 9 2 9Q6 5 8 10Q8 5 10 3Q12 5 12 10Q14 5 18 9Q15 9 15 15zM5 16h10v2H5z"
    fill="${cloth}" stroke="${trim}" stroke-width=".9" stroke-linejoin="round"/>
  <g fill="${bells}"><circle cx="1.8" cy="10.4" r="1.6"/><circle cx="10" cy="2.2" r="1.6"/>
  <circle cx="18.2" cy="10.4" r="1.6"/></g>`;

export const CARD_SIGNS = {
  spade: sign(`M10 1C7 5 2 8 2 12c0 4 6 5 8 1c2 4 8 3 8-1c0-4-5-7-8-11z${STEM}`, BLACK),
  heart: sign(
    "M10 19C7 14 1.5 11 1.5 6.5C1.5 1 8 0 10 5.5C12 0 18.5 1 18.5 6.5C18.5 11 13 14 10 19z",
    RED,
  ),
  club: sign(`${leaf(10, 5.4)}${leaf(5.4, 11.6)}${leaf(14.6, 11.6)}${leaf(10, 9.6)}${STEM}`, BLACK),
  diamond: sign("M10 .5Q13 6 17.5 10Q13 14 10 19.5Q7 14 2.5 10Q7 6 10 .5z", RED),
  // One is hollow and one is solid, so they differ by more than colour.
  "small-joker": cap(IVORY, BLACK, BLACK),
  "big-joker": cap(RED, RED, GOLD),
};
