import { useState } from "preact/hooks";
import { percent } from "./percent.ts";
import { useWords } from "./words.ts";

const MOST_LABELS = 12;

/** A round chance that is at least `highest`, for the top of the scale. */
function ceiling(highest: number) {
  if (highest === 0) return 1;
  const unit = 10 ** Math.floor(Math.log10(highest));
  return unit * ([1, 1.2, 1.6, 2, 3, 4, 5, 6, 8].find((step) => step * unit >= highest) ?? 10);
}

/** The chances of having won, and of having been ready, within 1, 2, … draws. */
export function Chart({ win, ready }: { win: number[]; ready: number[] }) {
  const words = useWords();
  const [pointed, setPointed] = useState(Infinity);
  const shown = Math.min(pointed, win.length);
  const top = ceiling(Math.max(...win));
  const labelEvery = Math.ceil(win.length / MOST_LABELS);
  const describe = (draw: number) =>
    words.chartPoint(draw, percent(win[draw - 1] ?? 0), percent(ready[draw - 1] ?? 0));

  return (
    <figure class="chart">
      <figcaption>{describe(shown)}</figcaption>
      <div class="scale" aria-hidden="true">
        {[top, top / 2, 0].map((chance) => (
          <span key={chance}>{Number((chance * 100).toPrecision(2))}%</span>
        ))}
      </div>
      <ol>
        {win.map((chance, index) => {
          const draw = index + 1;
          return (
            <li
              key={draw}
              aria-label={describe(draw)}
              data-label={draw % labelEvery ? undefined : draw}
              data-shown={draw === shown}
              onPointerEnter={() => setPointed(draw)}
            >
              <span style={{ height: `${(100 * chance) / top}%` }} />
            </li>
          );
        })}
      </ol>
    </figure>
  );
}
