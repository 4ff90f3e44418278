import { useSyncExternalStore } from 'react';

/** A value outside Redux that any code can set, and that a component can follow with `useValue`. */
export function signal<T>(value: T) {
  const listeners = new Set<() => void>();
  const subscribe = (listener: () => void) => {
    listeners.add(listener);
    return () => listeners.delete(listener);
  };
  const get = () => value;
  return {
    get,
    set(next: T) {
      value = next;
      listeners.forEach((listener) => listener());
    },
    useValue: () => useSyncExternalStore(subscribe, get, get),
  };
}

/** Calls in flight, for the loading indicator. */
export const callsInFlight = signal(0);
/** Set once a borrower is about to log in. */
export const loginExpected = signal(false);
export const maintenance = signal(false);
export const toast = signal<{ text: string; tone: 'success' | 'error' | 'warning' } | null>(null);
