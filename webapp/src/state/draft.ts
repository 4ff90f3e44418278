import { useState } from 'react';
import { tabStorage } from './storage';

/** A named value that outlives a reload of the tab. It must never hold a password, a PIN or a code. */
export function draft<T>(name: string) {
  return {
    get: () => (JSON.parse(tabStorage.get(name) ?? 'null') as T | null) ?? undefined,
    set: (value: T | undefined) => tabStorage.set(name, value === undefined ? null : JSON.stringify(value)),
  };
}

/** useState over a draft. */
export function useDraft<T>(stored: ReturnType<typeof draft<T>>): [T | undefined, (value: T | undefined) => void] {
  const [value, setValue] = useState<T | undefined>(stored.get);
  const set = (next: T | undefined) => {
    stored.set(next);
    setValue(next);
  };
  return [value, set];
}
