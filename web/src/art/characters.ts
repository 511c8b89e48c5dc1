// The characters on the tiles, stroke by stroke in a square of 100.

import { outline } from "./brush.ts";

/** A level stroke rises a little and is pressed at both ends. */
const across = (from: number, to: number, y: number) => {
  const rise = (to - from) / 40;
  return `${from},${y + rise},8 ${(from + to) / 2},${y - rise / 2},6.5 ${to},${y - rise},9`;
};
const down = (x: number, from: number, to: number) =>
  `${x - 1},${from},10 ${x},${(from + to) / 2},8 ${x},${to},7`;

// biome-ignore format: one line for each part of a character
const STROKES = {
  一: [across(8, 92, 54)],
  二: [across(26, 74, 28), across(8, 92, 78)],
  三: [across(22, 78, 16), across(28, 72, 50), across(8, 92, 86)],
  四: [
    "13,22,9 16,52,8 20,82,7", across(14, 86, 23), "87,21,10 85,52,9 80,83,8", across(20, 80, 77),
    "41,25,8 39,46,7 29,62,3", "59,24,8 58,46,7 62,56,7 74,56,7",
  ],
  五: [
    across(22, 78, 13), "47,14,9 42,50,8 36,86,7", across(22, 68, 48), "68,47,9 66,66,8 63,86,7",
    across(7, 93, 87),
  ],
  六: ["43,6,5 54,20,12", across(8, 92, 39), "39,57,12 29,75,8 13,91,2", "60,57,4 74,73,9 84,89,12"],
  七: ["8,55,8 50,45,7 90,37,10", "41,8,10 42,48,8 43,76,8 55,87,9 82,85,11"],
  八: ["37,28,11 32,55,9 21,75,6 5,88,2", "53,12,6 61,45,8 78,73,12 87,81,12 98,85,3"],
  九: [
    "42,6,10 39,45,9 28,73,7 7,93,2", across(12, 64, 35),
    "65,33,10 61,58,7 61,80,8 71,89,8 86,88,9 93,83,8 93,64,2",
  ],
  萬: [
    across(13, 87, 15), "34,4,9 37,24,6", "66,3,9 62,24,5",
    down(28, 33, 56), across(28, 72, 33), down(73, 32, 55), across(29, 71, 44), across(29, 71, 55),
    down(15, 68, 97), across(15, 85, 68), "86,66,9 85,84,8 81,96,8 70,93,2",
    down(50, 34, 81), "29,86,8 64,80,4", "61,75,4 69,87,8",
  ],
  東: [
    across(18, 82, 18),
    down(27, 35, 62), across(27, 73, 34), down(74, 33, 61), across(28, 72, 47), across(28, 72, 60),
    down(50, 3, 97), "46,62,8 31,79,7 5,92,2", "54,62,4 70,78,8 85,87,12 98,89,2",
  ],
  南: [
    across(20, 80, 18), "51,3,10 47,36,7",
    down(15, 40, 94), across(15, 85, 38), "86,36,10 86,75,8 82,94,9 69,90,2",
    "36,47,5 41,56,8", "63,46,8 57,57,4", across(32, 68, 61), across(29, 71, 75), down(50, 62, 93),
  ],
  西: [
    across(14, 86, 15),
    "13,40,9 16,63,8 20,89,7", across(14, 86, 40), "87,38,10 85,63,9 80,90,8", across(20, 80, 84),
    "39,17,8 40,44,8 37,59,6 28,71,2", "59,16,8 59,48,7 62,62,7 75,63,8",
  ],
  北: [
    down(37, 13, 87), across(10, 35, 42), "6,79,10 21,74,8 37,65,4",
    "88,29,11 77,41,7 62,51,3", "59,7,11 60,48,8 60,75,8 68,86,9 85,86,9 93,81,9 94,64,2",
  ],
  發: [
    across(19, 42, 12), "43,11,9 29,32,7 3,51,2", "15,22,4 24,30,8",
    "69,6,8 59,16,3", "84,17,8 71,28,3", "49,8,4 65,27,7 84,41,11 98,44,2",
    across(23, 41, 48), "42,47,8 40,60,6", across(23, 40, 61), "23,61,7 20,74,7", across(21, 42, 74),
    "43,73,8 41,87,7 36,97,7 26,93,2",
    "56,46,8 55,57,6 49,66,2", across(57, 71, 46), "72,45,8 71,57,6 76,62,6 86,61,7",
    across(55, 76, 72), "77,71,8 67,86,6 48,97,2", "55,78,3 69,88,7 83,95,10 95,96,2",
  ],
  中: [
    "14,31,10 17,48,8 21,67,7", across(15, 85, 32), "86,30,11 83,46,9 78,62,7", across(21, 80, 62),
    "48,2,12 50,20,10 50,70,9 50,100,2",
  ],
};

export type Character = keyof typeof STROKES;
type Box = [x: number, y: number, width: number, height: number];

/** A character that fills `box`, as SVG. A `weight` above 1 thickens it. */
export function character(name: Character, colour: string, box: Box, weight: number): string {
  const [x, y, width, height] = box;
  const paths = STROKES[name].map((stroke) => `<path d="${outline(stroke, weight)}"/>`);
  const place = `translate(${x} ${y}) scale(${width / 100} ${height / 100})`;
  return `<g fill="${colour}" transform="${place}">${paths.join("")}</g>`;
}
