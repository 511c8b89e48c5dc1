import type { Reply } from "paixing";
import type { Toggle } from "paixing/editor";
import { presets, readRules } from "paixing/editor";
import { useMemo } from "preact/hooks";
import { Problem } from "../parts/problem.tsx";
import { Segmented } from "../parts/segmented.tsx";
import { useWords } from "../words/index.ts";
import type { RuleState } from "./entry.ts";

export interface Rules {
  /** The part of a request that sets the rules. */
  options: RuleState;
  toggles: Reply<Toggle[]>;
}

export function useRules({ rules, allow, forbid }: RuleState): Rules {
  return useMemo(() => {
    const options = { rules, allow, forbid };
    return { options, toggles: readRules(options) };
  }, [rules, allow, forbid]);
}

interface Props {
  rules: Rules;
  onChange: (change: Partial<RuleState>) => void;
}

export function RulesPicker({ rules: { options, toggles }, onChange }: Props) {
  const words = useWords();
  const group = (legend: string, ofKinds: boolean) => (
    <fieldset class={ofKinds ? "toggles narrow" : "toggles"}>
      <legend>{legend}</legend>
      {toggles.answer
        ?.filter((toggle) => toggle.is_kind === ofKinds)
        .map(({ name, allowed, allow, forbid }) => (
          <label key={name}>
            <input type="checkbox" checked={allowed} onChange={() => onChange({ allow, forbid })} />
            {words.ruleNames[name]}
          </label>
        ))}
    </fieldset>
  );
  const reset = (options.allow || options.forbid) && (
    <button type="button" class="button" onClick={() => onChange({ allow: "", forbid: "" })}>
      {words.resetRules}
    </button>
  );
  return (
    <>
      <Segmented
        label={words.rules}
        options={presets()}
        value={options.rules}
        name={(preset) => words.presets[preset] ?? preset}
        onChange={(rules) => onChange({ rules, allow: "", forbid: "" })}
      />
      {toggles.refusal ? (
        <>
          <Problem text={toggles.refusal[words.lang]} />
          {reset}
        </>
      ) : (
        <details>
          <summary>{reset ? words.rulesChanged : words.changeRules}</summary>
          {group(words.kindsHeading, true)}
          {group(words.switchesHeading, false)}
          {reset}
        </details>
      )}
    </>
  );
}
