import type { ComponentChildren } from "preact";
import { Segmented } from "../parts/segmented.tsx";
import { TextInput } from "../parts/text-input.tsx";
import { readCount, TABLE_OPTIONS, type TableState } from "./table-state.ts";
import { useWords } from "./words.ts";

interface Props {
  state: TableState;
  onChange: (change: Partial<TableState>) => void;
}

function Option({ state, onChange, of }: Props & { of: keyof TableState }) {
  const words = useWords();
  return (
    <Segmented
      label={words.options[of]}
      options={TABLE_OPTIONS[of]}
      value={state[of]}
      name={(value) => words.winds[value] ?? words.rulesNames[value] ?? value}
      onChange={(value) => onChange({ [of]: value })}
    />
  );
}

export const Winds = (props: Props) => (
  <>
    <Option {...props} of="seat" />
    <Option {...props} of="round" />
  </>
);

export const RuleOptions = (props: Props) => (
  <>
    <Option {...props} of="players" />
    {props.state.players === "3" && <Option {...props} of="norths" />}
    <Option {...props} of="rules" />
  </>
);

interface CountProps {
  label: string;
  placeholder: string;
  value: string;
  /** What to say while the text is no count. */
  advice: string;
  onChange: (text: string) => void;
}

export function CountOption({ advice, ...input }: CountProps) {
  const error = readCount(input.value) === undefined ? advice : undefined;
  return (
    <div class="option count-option">
      {input.label}
      <TextInput {...input} inputMode="numeric" error={error} />
    </div>
  );
}

/** The options that are seldom needed. The heading says if one is changed, so none is overlooked. */
export function More({ isChanged, children }: { isChanged: boolean; children: ComponentChildren }) {
  const words = useWords();
  return (
    <details class="more-options">
      <summary>{isChanged ? words.moreChanged : words.moreOptions}</summary>
      {children}
    </details>
  );
}
