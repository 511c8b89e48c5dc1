// Text that outlives the page. A browser tab has its own copy, so that two tabs never take each
// other's positions, and a new tab starts from what was written last in any.

const AREAS = ["sessionStorage", "localStorage"] as const;

/** Storage throws where it is blocked or full, and the page works without. */
function attempt<T>(access: () => T) {
  try {
    return access();
  } catch {
    return undefined;
  }
}

/** The first copy that `read` makes something of without throwing. */
export function recall<T>(key: string, read: (text: string) => T | undefined) {
  for (const area of AREAS) {
    const text = attempt(() => window[area].getItem(`paixing.${key}`));
    const value = text ? attempt(() => read(text)) : undefined;
    if (value !== undefined) return value;
  }
}

export function remember(key: string, text: string, areas: readonly Area[] = AREAS) {
  for (const area of areas) {
    // If there is no room for the new text, the old must not come back in its place.
    attempt(() => window[area].removeItem(`paixing.${key}`));
    attempt(() => window[area].setItem(`paixing.${key}`, text));
  }
}

type Area = (typeof AREAS)[number];
