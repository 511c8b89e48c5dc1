/** A learned or fitted chance, which is never rounded up to a certainty. */
export const aboutChance = (chance: number, places = 0) =>
  `≈${Math.min(chance * 100, 100 - 10 ** -places).toFixed(places)}%`;

/** Learned or fitted points. A thin space keeps a minus sign apart from the mark. */
export const aboutPoints = (points: number) => `≈${Math.round(points)}`.replace("-", "\u202f−");

/** Points won or lost. */
export const signed = (points: number) => `${points > 0 ? "+" : ""}${points}`.replace("-", "−");
