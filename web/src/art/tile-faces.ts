// The 34 faces and the red fives, each 60 wide and 80 high.

import { type Character, character } from "./characters.ts";
import { BLACK, BLUE, GOLD, GREEN, IVORY, RED } from "./ink.ts";

const [R, G, B] = [RED, GREEN, BLUE];

/** A dot or a stick: its centre, its colour and, for a stick, how far it leans. */
type Pip = [x: number, y: number, colour: string, degrees?: number];

const row = (y: number, colour: string, ...xs: number[]) => xs.map((x): Pip => [x, y, colour]);
const column = (x: number, colour: string, ...ys: number[]) => ys.map((y): Pip => [x, y, colour]);

// biome-ignore format: one line for each tile, from the two up
const DOTS: [radius: number, pips: Pip[]][] = [
  [14, [[30, 23, G], [30, 57, B]]],
  [11, [[16, 17, B], [30, 40, R], [44, 63, G]]],
  [11, [[17, 23, B], [43, 23, G], [17, 57, G], [43, 57, B]]],
  [10, [[16, 18, B], [44, 18, G], [30, 40, R], [16, 62, G], [44, 62, B]]],
  [9.5, [...row(15, G, 19, 41), ...row(44, R, 19, 41), ...row(65, R, 19, 41)]],
  [8, [[13, 13, G], [30, 20, G], [47, 27, G], ...row(49, R, 20, 40), ...row(67, R, 20, 40)]],
  [8.2, [...column(20, B, 13, 31, 49, 67), ...column(40, B, 13, 31, 49, 67)]],
  [8.2, [...row(17, B, 12.5, 30, 47.5), ...row(40, R, 12.5, 30, 47.5), ...row(63, G, 12.5, 30, 47.5)]],
];

// biome-ignore format: one line for each tile, from the two up
const STICKS: [length: number, pips: Pip[]][] = [
  [29, column(30, G, 23, 57)],
  [29, [[30, 23, G], ...row(57, G, 17, 43)]],
  [29, [...row(23, G, 18, 42), ...row(57, G, 18, 42)]],
  [29, [...row(23, G, 13, 47), [30, 40, R], ...row(57, G, 13, 47)]],
  [29, [...row(23, G, 13, 30, 47), ...row(57, G, 13, 30, 47)]],
  [20, [[30, 16, R], ...row(40, G, 13, 30, 47), ...row(64, G, 13, 30, 47)]],
  [28, [...row(22, G, 9, 51), [23, 23, G, 32], [37, 23, G, -32], ...row(58, G, 9, 51), [23, 57, G, -32], [37, 57, G, 32]]],
  [20, [...column(13, G, 16, 40, 64), ...column(30, R, 16, 40, 64), ...column(47, G, 16, 40, 64)]],
];

const disc = (x: number, y: number, radius: number, colour: string) =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${colour}"/>`;

const dot = ([x, y, colour]: Pip, radius: number) =>
  disc(x, y, radius, colour) + disc(x, y, radius * 0.64, IVORY) + disc(x, y, radius * 0.44, colour);

function stick([x, y, colour, degrees = 0]: Pip, length: number) {
  const end = length / 2 - 2;
  return `<g transform="translate(${x} ${y}) rotate(${degrees})" stroke="${colour}" stroke-linecap="round">
    <path d="M0 ${-end}V${end}" stroke-width="7" stroke-linecap="butt"/>
    <path d="M-3 ${-end}h6M-3 0h6M-3 ${end}h6" stroke-width="4"/>
    <path d="M0 ${2.5 - end}V-2.5M0 2.5V${end - 2.5}" stroke="${IVORY}" stroke-width="1.4"/></g>`;
}

const WHEEL = [
  disc(30, 40, 25, G),
  ...Array.from({ length: 14 }, (_, petal) => {
    const angle = (petal * Math.PI) / 7;
    return disc(30 + 19.5 * Math.sin(angle), 40 + 19.5 * Math.cos(angle), 2.7, IVORY);
  }),
  disc(30, 40, 14.5, IVORY),
  dot([30, 40, R], 12),
].join("");

const BIRD = `<g fill="none" stroke-linecap="round">
  <path d="M33 47Q38 62 34 75" stroke="${G}" stroke-width="4.5"/>
  <path d="M35 46Q46 58 45 73" stroke="${R}" stroke-width="4.5"/>
  <path d="M37 44Q51 51 54 66" stroke="${B}" stroke-width="4.5"/>
  <path d="M22 48l-3 12M28 50l-3 10" stroke="${R}" stroke-width="2"/>
  <path d="M8 62h20" stroke="${G}" stroke-width="4"/>
  <path d="M22 13q1-7 7-8M24 14q5-5 10-3" stroke="${R}" stroke-width="2.6"/></g>
  <path d="M15 16l-9 4 9 3z" fill="${GOLD}"/>
  <path d="M13 19a8 8 0 0 1 16 0q0 6 6 11q8 8 7 20q-14 5-24-3q-8-8-3-21q-2-3-2-7z" fill="${G}"/>
  <path d="M23 31q16-2 22 18q-20 0-22-18z" fill="${B}" stroke="${IVORY}" stroke-width="1.5"/>
  ${disc(20, 18, 2.6, IVORY)}${disc(19.6, 18, 1.3, BLACK)}`;

const BLANK_FRAME = `<g fill="none" stroke="${B}">
  <rect x="11" y="13" width="38" height="54" rx="3" stroke-width="3.5"/>
  <path d="M22 19h16l5 5v32l-5 5h-16l-5-5v-32z" stroke-width="1.6"/></g>`;

const numeral = (name: Character) =>
  character(name, BLACK, [9, 6, 42, 28], 1.45) + character("萬", R, [9, 38, 42, 38], 0.98);

const honour = (name: Character, colour: string, weight = 1.1) =>
  character(name, colour, [6, 12, 48, 56], weight);

const SUITS = {
  m: (["一", "二", "三", "四", "五", "六", "七", "八", "九"] as const).map(numeral),
  p: [WHEEL, ...DOTS.map(([radius, pips]) => pips.map((pip) => dot(pip, radius)).join(""))],
  s: [BIRD, ...STICKS.map(([length, pips]) => pips.map((pip) => stick(pip, length)).join(""))],
  z: [
    ...(["東", "南", "西", "北"] as const).map((wind) => honour(wind, BLACK)),
    BLANK_FRAME,
    honour("發", G, 1),
    honour("中", R, 1.3),
  ],
};

const reddened = (face: string) => face.replace(new RegExp([BLACK, G, B].join("|"), "g"), R);

/** Each tile's name, such as `5p`, and its drawing. */
export const TILE_FACES: Record<string, string> = Object.fromEntries([
  ...Object.entries(SUITS).flatMap(([suit, faces]) =>
    faces.map((face, index) => [`${index + 1}${suit}`, face]),
  ),
  ...(["m", "p", "s"] as const).map((suit) => [`0${suit}`, reddened(SUITS[suit][4] ?? "")]),
]);
