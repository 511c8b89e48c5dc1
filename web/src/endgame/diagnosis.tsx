import type { doudizhu } from "paixing";
import type { ComponentChildren } from "preact";
import type { RuleState } from "../doudizhu/entry.ts";
import type { Rules } from "../doudizhu/rules.tsx";
import type { Asked } from "../engine/use-answer.ts";
import { Move } from "../parts/move.tsx";
import { useWords } from "./words.ts";

interface Props {
  search: Asked<doudizhu.Endgame>;
  seats: number;
  rules: Rules;
  searchLonger: ComponentChildren;
  onRules: (change: Partial<RuleState>) => void;
}

/** What would turn a lost position into a win. A puzzle that is lost was usually entered wrongly. */
export function Diagnosis({ search, seats, rules, searchLonger, onRules }: Props) {
  const words = useWords();
  if (search.status === "running") return <p class="note">{words.seekingCures}</p>;
  if (!search.answer) return null;
  const { what_if, complete } = search.answer;
  const cures = what_if.filter(({ wins }) => wins);
  if (complete && !cures.length) return <p class="note">{words.whatIfNothing}</p>;

  function forbid(kind: string) {
    const toggle = rules.toggles.answer?.find(({ name }) => name === kind);
    if (toggle) onRules({ allow: toggle.allow, forbid: toggle.forbid });
  }

  return (
    <div class="diagnosis">
      {cures[0] && <p>{words.whatIf}</p>}
      <ul>
        {cures.map(({ lead, forbid: kind }) => (
          <li key={lead ?? kind}>
            {lead && words.ifLed(words.seatName(lead, seats))}
            {kind && (
              <>
                {words.ifForbidden(words.ruleNames[kind] ?? kind)}{" "}
                <Move meaning={kind} onClick={() => forbid(kind)}>
                  {words.forbidIt}
                </Move>
              </>
            )}
          </li>
        ))}
      </ul>
      {!complete && (
        <div class="spread">
          <p class="note">{words.whatIfUnfinished}</p>
          {searchLonger}
        </div>
      )}
    </div>
  );
}
