import type { ComponentType } from "preact";
import { useEffect, useState } from "preact/hooks";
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
    <main>
      <Page {...props} />
    </main>
  );
}
