import { useState } from 'react';
import { parsed, tabStorage } from './storage';
import { visit } from './visit';

const MINUTE_MS = 60_000;
/** Before login, nothing tells us when the next person takes the phone. */
const VISITOR_LIFETIME_MS = 10 * MINUTE_MS;
/** As long as a session can last. */
export const LONG_LIFETIME_MS = 8 * 60 * MINUTE_MS;

interface Kept<T> {
  visit: string;
  until: number;
  value: T;
}

/** Drops a value that belongs to another visit, or whose time is over. */
function read<T>(name: string): T | undefined {
  const kept = parsed<Kept<T>>(tabStorage.get(name));
  if (kept?.visit === visit.get().id && Date.now() < kept.until) return kept.value;
  tabStorage.set(name, null);
  return undefined;
}

/**
 * A value that outlives a reload of the tab, and no more than the visit. It must never hold a password, a PIN or a code.
 * Name the parts of one flow `flow:part`, so that endFlow drops them together.
 */
export function draft<T>(name: string, lifetimeMs?: number) {
  return {
    get: () => read<T>(name),
    set(value: T | undefined) {
      const { id, person } = visit.get();
      const until = Date.now() + (lifetimeMs ?? (person ? LONG_LIFETIME_MS : VISITOR_LIFETIME_MS));
      tabStorage.set(name, value === undefined ? null : JSON.stringify({ visit: id, until, value } satisfies Kept<T>));
    },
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

export function endFlow(flow: string) {
  for (const name of tabStorage.keys()) {
    if (name.split(':')[0] === flow) tabStorage.set(name, null);
  }
}

/** Removes the drafts of other visits and those whose time is over. Reading a draft is what removes it. */
export function dropEndedDrafts() {
  for (const name of tabStorage.keys()) read(name);
}
