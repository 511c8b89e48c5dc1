import { useOffline } from "../offline/register.ts";
import { useWords } from "../words/index.ts";

export function Footer() {
  const words = useWords();
  const { isReady, upgrade } = useOffline();
  return (
    <footer>
      <p>
        {words.footer} {isReady && words.worksOffline}
      </p>
      {upgrade && (
        <button type="button" class="button" onClick={upgrade}>
          {words.upgrade}
        </button>
      )}
    </footer>
  );
}
