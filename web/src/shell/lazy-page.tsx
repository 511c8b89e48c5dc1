import type { ComponentChildren, ComponentType } from "preact";
import { useEffect, useErrorBoundary, useState } from "preact/hooks";
import type { Entry, PageProps, State } from "../page.ts";
import { useWords } from "../words/index.ts";

const loaded = new Map<Entry, ComponentType<PageProps<State>>>();

export async function loadPage(page: Entry) {
  loaded.set(page, (await page.load()).Page);
}

/** A page, whose code is fetched when it is first opened. */
export function LazyPage({ page, ...props }: { page: Entry } & PageProps<State>) {
  const words = useWords();
  const [outcome, setOutcome] = useState<"loaded" | "failed">();
  const Page = loaded.get(page);

  useEffect(() => {
    if (loaded.has(page)) return;
    loadPage(page).then(
      () => setOutcome("loaded"),
      () => setOutcome("failed"),
    );
  }, [page]);

  if (!Page) return <p class="splash">{outcome ? words.loadFailed : words.loading}</p>;
  return (
    <Guard state={props.state} onReset={() => props.update(page.blank)}>
      <Page {...props} />
    </Guard>
  );
}

interface GuardProps {
  state: State;
  onReset: () => void;
  children: ComponentChildren;
}

/** A position that breaks its page is saved like any other, so a reload would be no way out. */
function Guard({ state, onReset, children }: GuardProps) {
  const words = useWords();
  const [broken, setBroken] = useState<State>();
  useErrorBoundary((error) => {
    console.error(error);
    setBroken(state);
  });
  if (state !== broken) return <main>{children}</main>;
  return (
    <div class="splash">
      <p class="error" role="alert">
        {words.broken}
      </p>
      <button type="button" class="button" onClick={onReset}>
        {words.clearAll}
      </button>
    </div>
  );
}
