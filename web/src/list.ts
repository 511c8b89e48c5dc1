// A list in a page's state, which a link holds with a dot between its items.

export const itemsOf = (list: string) => (list ? list.split(".") : []);

export const listOf = (items: string[]) => items.join(".");

/** Typed text as one item. A full stop after it would otherwise add an empty one, which is a pass. */
export const asItem = (text: string) => text.replaceAll(".", " ").trim();

export const appended = (list: string, item: string) => listOf([...itemsOf(list), item]);
