import { useLayoutEffect, useState } from "preact/hooks";

/** A value outside any component, which one component can follow with {@link useWatched}. */
export class Watched<T> {
  value: T;
  onChange?: (value: T) => void;

  constructor(value: T) {
    this.value = value;
  }

  set(value: T) {
    this.value = value;
    this.onChange?.(value);
  }
}

export function useWatched<T>(watched: Watched<T>) {
  const [value, setValue] = useState(watched.value);
  useLayoutEffect(() => {
    watched.onChange = setValue;
    setValue(watched.value);
  }, [watched]);
  return value;
}
