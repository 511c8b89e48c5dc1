// The colours of the faces, which stay the same in the dark.

export const RED = "#c22a26";
export const GREEN = "#14733f";
export const BLUE = "#1c4185";
export const BLACK = "#1d2230";
export const GOLD = "#d99a1c";
export const IVORY = "#fffdf6";
