import { readFileSync } from "node:fs";

/** The rows of a file in `vectors/`, with "" where it has "-". */
export function vectors<Column extends string>(name: string): Record<Column, string>[] {
  const text = readFileSync(new URL(`../../vectors/${name}.tsv`, import.meta.url), "utf8");
  const [header = [], ...rows] = text
    .trim()
    .split(/\r?\n/)
    .map((line) => line.split("\t").map((cell) => (cell === "-" ? "" : cell)));
  return rows.map(
    (row) =>
      Object.fromEntries(header.map((column, at) => [column, row[at]])) as Record<Column, string>,
  );
}

/** `count` rows, spread evenly. The library's own tests take them all. */
export function sample<T>(rows: T[], count: number): T[] {
  if (rows.length < count) throw new Error(`only ${rows.length} rows for a sample of ${count}`);
  return Array.from(
    { length: count },
    (_, at) => rows[Math.floor((at * rows.length) / count)] as T,
  );
}

export const items = (cell: string) => cell.split(" ").filter(Boolean);

/** Cards in the order that the vectors write them. */
export function sorted(cards: string): string {
  const order = "3456789TJQKA2BR";
  return [...cards].sort((a, b) => order.indexOf(a) - order.indexOf(b)).join("");
}
