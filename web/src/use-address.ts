// Keeps the pages' state and the address bar in step.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type LinkFault, readLink, writeLink } from "./link.ts";
import { EXAMPLES, type Page, type States } from "./pages.ts";

interface Place {
  page: Page;
  states: States;
  fault?: LinkFault;
  isEdited?: boolean;
}

function follow({ page, states }: Place): Place {
  if (!location.hash) return { page: "doudizhu", states };
  const link = readLink(location.hash);
  if ("fault" in link) return { page, states, fault: link.fault };
  return { page: link.page, states: { ...states, [link.page]: link.state } };
}

export function useAddress() {
  const [place, setPlace] = useState(() => follow({ page: "doudizhu", states: EXAMPLES }));

  useLayoutEffect(() => {
    const onChange = () => setPlace(follow);
    addEventListener("hashchange", onChange);
    return () => removeEventListener("hashchange", onChange);
  }, []);

  useEffect(() => {
    if (!place.isEdited) return;
    try {
      history.replaceState(null, "", writeLink(place.page, place.states[place.page]));
    } catch {
      // Safari throws when a held key changes the address too often. The next edit catches up.
    }
  }, [place]);

  const update = (change: Partial<States[Page]>) =>
    setPlace(({ page, states }) => ({
      page,
      states: { ...states, [page]: { ...states[page], ...change } },
      isEdited: true,
    }));
  return { ...place, update };
}
