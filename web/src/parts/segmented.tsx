import type { ComponentChildren } from "preact";
import { useId } from "preact/hooks";

interface Props<T> {
  label: string;
  options: readonly T[];
  value: string;
  name?: (option: T) => ComponentChildren;
  onChange: (option: T) => void;
}

/** A choice of one among a few. */
export function Segmented<T extends string>({ label, options, value, name, onChange }: Props<T>) {
  const id = useId();
  return (
    <div class="option" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segments">
        {options.map((option) => (
          <label key={option}>
            <input
              type="radio"
              name={id}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            {name?.(option) ?? option}
          </label>
        ))}
      </div>
    </div>
  );
}
