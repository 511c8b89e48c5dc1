import { useId, useState } from "preact/hooks";
import { Problem } from "./problem.tsx";

interface Props {
  label: string;
  value: string;
  error?: string;
  /** Whether typing on could mend the error. It is then only a hint, until the user moves on. */
  isUnfinished?: boolean;
  placeholder?: string;
  inputMode?: "numeric";
  onClick?: () => void;
  onChange: (text: string) => void;
}

/** A line of text that no phone "corrects", with its error beside it. */
export function TextInput({ label, error, isUnfinished, onChange, ...rest }: Props) {
  const id = useId();
  const [leftAs, setLeftAs] = useState<string>();
  const isHint = isUnfinished && leftAs !== rest.value;
  return (
    <>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        // In lower case this would set the boolean property, to which "off" is true.
        autoCorrect="off"
        spellcheck={false}
        aria-label={label}
        aria-invalid={error !== undefined && !isHint}
        aria-describedby={error && id}
        onInput={(event) => onChange(event.currentTarget.value)}
        onFocus={() => setLeftAs(undefined)}
        onBlur={() => setLeftAs(rest.value)}
        {...rest}
      />
      {error && <Problem id={id} text={error} isUnfinished={isHint} />}
    </>
  );
}
