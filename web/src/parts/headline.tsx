import { useGlance } from "./notices.ts";

interface Props {
  text?: string;
  wins?: boolean | null;
}

/** A page's answer in a few words, which the dock repeats. */
export function Headline({ text, wins }: Props) {
  const source = useGlance<HTMLParagraphElement>("headline", text);
  return (
    <p ref={source} class="headline" role="status" data-wins={wins}>
      {text}
    </p>
  );
}
