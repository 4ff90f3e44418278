import i18next from 'i18next';
import { useCallback, useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from 'react';
import { useSearchParams } from 'react-router-dom';

export function useMedia(query: string): boolean {
  const subscribe = useCallback(
    (changed: () => void) => {
      const media = matchMedia(query);
      media.addEventListener('change', changed);
      return () => media.removeEventListener('change', changed);
    },
    [query],
  );
  const matches = () => matchMedia(query).matches;
  // The gateway's HTML is made without knowing the screen.
  return useSyncExternalStore(subscribe, matches, () => false);
}

const never = () => () => undefined;

/** False while a component is drawn for the gateway's HTML, or takes that HTML over. It must then ignore this browser. */
export const useHydrated = () =>
  useSyncExternalStore(
    never,
    () => true,
    () => false,
  );

export const useIsDesktop = () => useMedia('(min-width: 900px)');

/** Opens each screen, or each step of one, at its top. The gateway's own page stays where its reader has scrolled it. */
export function useScrollToStart(place: string) {
  const shownPlace = useRef(useHydrated() ? undefined : place);
  useEffect(() => {
    if (shownPlace.current !== place) scrollTo(0, 0);
    shownPlace.current = place;
  }, [place]);
}

/** A value once it has stopped changing. */
export function useSettled<T>(value: T, delayMs = 300): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}

/** The gateway's words come in one language, so what shows them must drop them or ask again. */
export function useLanguageChange(react: () => unknown) {
  const onChange = useEffectEvent(react);
  useEffect(() => {
    const listener = () => void onChange();
    i18next.on('languageChanged', listener);
    return () => i18next.off('languageChanged', listener);
  }, []);
}

/** A part of the page's state that lives in its URL, so that Back, reload and links work. */
export function useQueryParam(name: string): [string, (value: string, replace?: boolean) => void] {
  const [params, setParams] = useSearchParams();
  const set = (value: string, replace = false) => {
    const next = new URLSearchParams(location.search);
    if (value) next.set(name, value);
    else next.delete(name);
    setParams(next, { replace });
  };
  return [params.get(name) ?? '', set];
}
