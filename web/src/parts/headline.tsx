import { useEffect, useRef, useState } from "preact/hooks";

interface Props {
  text?: string;
  wins?: boolean | null;
}

/**
 * A page's answer in a few words. On a phone it lies below the screen while cards are tapped in,
 * so until it comes into view a copy floats there and leads to it.
 */
export function Headline({ text, wins }: Props) {
  const element = useRef<HTMLParagraphElement>(null);
  const [isBelow, setBelow] = useState(false);

  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => setBelow(entries.at(-1)?.isIntersecting === false),
      // All that is above the screen counts as seen.
      { rootMargin: "1000000px 0px 0px" },
    );
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, []);

  const reveal = () => element.current?.closest(".panel")?.scrollIntoView();
  return (
    <>
      <p ref={element} class="headline" role="status" data-wins={wins}>
        {text}
      </p>
      {isBelow && text && (
        <button type="button" class="floating" onClick={reveal}>
          {text} ↓
        </button>
      )}
    </>
  );
}
