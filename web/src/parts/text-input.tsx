import { useId } from "preact/hooks";

interface Props {
  label: string;
  value: string;
  error?: string;
  placeholder?: string;
  inputMode?: "numeric";
  onFocus?: () => void;
  onChange: (text: string) => void;
}

/** A line of text that no phone "corrects", with its error beside it. */
export function TextInput({ label, error, onChange, ...rest }: Props) {
  const id = useId();
  return (
    <>
      <input
        type="text"
        autocomplete="off"
        autocapitalize="off"
        autocorrect="off"
        spellcheck={false}
        aria-label={label}
        aria-invalid={error !== undefined}
        aria-describedby={error && id}
        onInput={(event) => onChange(event.currentTarget.value)}
        {...rest}
      />
      {error && (
        <p id={id} class="error" role="alert">
          {error}
        </p>
      )}
    </>
  );
}
