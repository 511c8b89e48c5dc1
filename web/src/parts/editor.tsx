// The felt on which a position is laid out: a keypad, and the fields that it adds to.

import type { FormOf, Refusal } from "paixing/editor";
import type { ComponentChildren } from "preact";
import type { Update } from "../page.ts";
import { useWords } from "../words/index.ts";
import { Field, type Look } from "./field.tsx";
import { Keypad } from "./keypad.tsx";

export interface Row<Name> {
  name: Name;
  label: string;
  example: string;
  /** Controls that belong to this field. */
  extra?: ComponentChildren;
}

type Texts<Name extends string> = Record<Name, string>;

interface Props<Name extends string> {
  look: Look;
  rows: Row<Name>[];
  texts: Texts<NoInfer<Name>>;
  form: FormOf<Name>;
  /** Makes a form from other texts, in the way that `form` was made from `texts`. */
  read: (texts: Texts<NoInfer<Name>>) => FormOf<Name>;
  /** An example makes way for the first thing that is tapped or typed. */
  isExample: boolean;
  /** What is wrong beyond what the form itself found. */
  refusal?: Refusal;
  target: Name;
  onTarget: (name: Name) => void;
  onChange: Update<Texts<Name>>;
  onDeal: () => void;
  /** The options, under the fields. */
  children: ComponentChildren;
}

export function Editor<Name extends string>(props: Props<Name>) {
  const { look, rows, texts, form, isExample, target, onChange } = props;
  const words = useWords();
  const empty = Object.fromEntries(rows.map((row) => [row.name, ""])) as Texts<Name>;
  const { keys } = isExample ? props.read(empty) : form;
  const refusals = [...form.refusals, props.refusal];

  const targetLabel = rows.find((row) => row.name === target)?.label ?? "";
  const isStuck = !form.refusals.length && keys.every((key) => key.text === null);
  const stuck = form.fields[target].length ? words.full : words.nothingFits;
  const heading = (isStuck ? stuck : words.addTo)(targetLabel);

  const enter = (change: object, how?: "typed") =>
    onChange({ ...(isExample && empty), ...change }, how);

  function clearAll() {
    onChange(empty);
    props.onTarget(rows[0]?.name ?? target);
  }

  return (
    <div class={`editor ${look.style}`}>
      <section class="felt" aria-label={heading}>
        <header>
          <h2>{heading}</h2>
          <button type="button" class="button" onClick={props.onDeal}>
            {words.deal}
          </button>
          <button type="button" class="button" onClick={() => enter({ [target]: "" })}>
            {words.clear}
          </button>
        </header>
        <Keypad
          look={look}
          label={heading}
          keys={keys}
          onTap={({ text, others }) => enter({ ...others, [target]: text })}
        />
        {isExample && <p class="example">{words.isExample}</p>}
        {rows.map(({ name, label, example, extra }, index) => (
          <Field
            key={name}
            look={look}
            label={label}
            example={(isExample && texts[name]) || example}
            text={isExample ? "" : texts[name]}
            pieces={form.fields[name]}
            earlier={rows.slice(0, index).flatMap((row) => form.fields[row.name])}
            refusal={refusals.find((refusal) => refusal?.field === name)}
            isTarget={name === target}
            onTarget={() => props.onTarget(name)}
            onType={(text) => enter({ [name]: text }, "typed")}
            onRemove={(text) => onChange({ [name]: text } as Texts<Name>)}
          >
            {extra}
          </Field>
        ))}
        <div class="foot">
          <p class="note">{words.tapToRemove}</p>
          <button type="button" class="button" onClick={clearAll}>
            {words.clearAll}
          </button>
        </div>
      </section>
      <div class="panel options">{props.children}</div>
    </div>
  );
}
