// The keys that say what table a hand is at, which the points and the advice both have.

export const BLANK_TABLE = { seat: "E", round: "E", players: "4", norths: "0", rules: "tenhou" };
export type TableState = typeof BLANK_TABLE;

export const TABLE_OPTIONS = {
  seat: ["E", "S", "W", "N"],
  round: ["E", "S", "W", "N"],
  players: ["4", "3"],
  norths: ["0", "1", "2", "3", "4"],
  rules: ["tenhou", "mahjong-soul", "m-league", "wrc-2022", "ema-2016"],
};

export const tableRequest = ({ seat, round, players, norths, rules }: TableState) => ({
  seat,
  round,
  players: Number(players),
  norths: players === "3" ? Number(norths) : 0,
  rules,
});

/** The number in a field, such as the counters, if it has one. An empty field is 0. */
export function readCount(text: string) {
  const digits = text.normalize("NFKC").trim();
  return /^\d*$/.test(digits) && Number(digits) < 256 ? Number(digits) : undefined;
}
