// A list in a page's state, which a link holds with a dot between its items.

export const itemsOf = (list: string) => (list ? list.split(".") : []);

export const listOf = (items: string[]) => items.join(".");

export const appended = (list: string, item: string) => listOf([...itemsOf(list), item]);
