import { aboutPoints } from "../parts/figures.ts";
import { gradeOf } from "./grade.ts";
import { MoveName, type Row } from "./move-table.tsx";
import { useWords } from "./words.ts";

interface Props {
  played: Pick<Row, "move" | "riichi">;
  best: Pick<Row, "move" | "riichi">;
  loss: number;
}

/** A move beside the best one, in one line. */
export function Rating({ played, best, loss }: Props) {
  const words = useWords();
  const grade = gradeOf(loss);
  return (
    <>
      <MoveName {...played} />
      <span class="grade" data-grade={grade}>
        {words.grades[grade]}
        {grade !== "best" && ` ${aboutPoints(-loss)}`}
      </span>
      {grade !== "best" && (
        <span class="move-name">
          <span class="caption">{words.advised}</span>
          <MoveName {...best} />
        </span>
      )}
    </>
  );
}
