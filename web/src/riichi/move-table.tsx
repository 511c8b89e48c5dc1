import type { riichi } from "paixing";
import type { ComponentChildren } from "preact";
import { aboutChance, aboutPoints } from "../parts/figures.ts";
import { Tiles } from "./tiles.tsx";
import { useWords } from "./words.ts";

/** A chance of dealing in that is shown in red. */
const RISKY = 0.03;

export const WARNINGS = ["no_yaku", "furiten", "folds"] as const;

export interface Row extends Partial<Pick<riichi.RiichiOutlook, (typeof WARNINGS)[number]>> {
  /** A tile, a meld such as `chi:345m`, or a word such as `pass`. */
  move: string;
  riichi?: boolean;
  /** The discard that follows a call. */
  discard?: string | null;
  value: number;
  win?: number | null;
  shanten?: number | null;
  accepted?: number | null;
  danger?: number | null;
  safety?: string | null;
}

/** A discard's row, with its safety against the opponent in riichi that it is most dangerous to. */
export function discardRow(discard: riichi.RiichiDiscard, opponents: riichi.Opponent[]): Row {
  const threats = discard.dangers.filter((_, at) => opponents[at]?.riichi);
  const [worst] = threats.sort((a, b) => b.danger - a.danger);
  return { ...discard, move: discard.tile, safety: worst?.safety };
}

export const isDiscard = (move: string) => /^\d/.test(move);

interface NameProps extends Pick<Row, "move" | "riichi"> {
  /** Whether a plain discard has the word "Discard" before its tile. */
  inFull?: boolean;
}

export function MoveName({ move, riichi, inFull }: NameProps) {
  const words = useWords();
  const [kind = ""] = inFull && isDiscard(move) ? ["discard"] : move.split(":");
  return (
    <span class="move-name" data-worded={Boolean(riichi) || !isDiscard(move)}>
      {words.moveNames[riichi ? "riichi" : kind]}
      <Tiles text={move} />
    </span>
  );
}

export function Warnings({ row }: { row: Row }) {
  const words = useWords();
  return WARNINGS.filter((warning) => row[warning]).map((warning) => (
    <span key={warning} class="badge warning">
      {words.warnings[warning]}
    </span>
  ));
}

interface Props {
  rows: Row[];
  /** The place of the row that stands out, and its label if it needs one. */
  chosen?: number;
  label?: string;
  hasDanger?: boolean;
  onChoose?: (at: number) => void;
}

/** Moves with their figures, best first. */
export function MoveTable({ rows, chosen, label, hasDanger = true, onChoose }: Props) {
  const words = useWords();
  const { columns } = words;

  const about = (row: Row, at: number): ComponentChildren => (
    <>
      <MoveName {...row} />
      {row.discard && !isDiscard(row.move) && <MoveName move={row.discard} inFull />}
      <span class="shape">
        {typeof row.shanten === "number" && (
          <span class="caption">
            <b>{words.shanten(row.shanten)}</b> <span>{words.tileCount(row.accepted ?? 0)}</span>
          </span>
        )}
        <Warnings row={row} />
        {at === chosen && label && <span class="badge label">{label}</span>}
      </span>
    </>
  );

  return (
    <table class="move-table">
      <thead>
        <tr>
          <th>{columns.move}</th>
          <th>{columns.win}</th>
          {hasDanger && <th>{columns.danger}</th>}
          <th>{columns.value}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map((row, at) => (
          <tr key={at} data-chosen={at === chosen} onClick={onChoose && (() => onChoose(at))}>
            <td>
              {onChoose ? (
                <button type="button" aria-pressed={at === chosen}>
                  {about(row, at)}
                </button>
              ) : (
                <div>{about(row, at)}</div>
              )}
            </td>
            <td>{typeof row.win === "number" && aboutChance(row.win)}</td>
            {hasDanger && (
              <td data-risky={(row.danger ?? 0) >= RISKY}>
                {typeof row.danger === "number" && aboutChance(row.danger, 1)}
                <span class="caption">{words.safety[row.safety ?? ""]}</span>
              </td>
            )}
            <td>{aboutPoints(row.value)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
