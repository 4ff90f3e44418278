import { useSyncExternalStore } from 'react';

function ticking(tick: () => void) {
  const timer = setInterval(tick, 250);
  return () => clearInterval(timer);
}

/** Whole seconds until a time of Date.now(). Only elapsed time counts, so a wrong clock does no harm. */
export const useCountdown = (deadline: number) =>
  useSyncExternalStore(ticking, () => Math.max(Math.ceil((deadline - Date.now()) / 1000), 0));
