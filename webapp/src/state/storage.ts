/** Runs a step of web storage, which an in-app browser may forbid and a full phone may refuse. */
function tryTo<T>(step: () => T): T | undefined {
  try {
    return step();
  } catch {
    return undefined;
  }
}

/** Web storage, with memory behind it for what it would not take. */
export function storageOver(area: () => Storage) {
  const refused = new Map<string, string>();
  return {
    keys: () => [...refused.keys(), ...(tryTo(() => Object.keys(area())) ?? [])],
    get: (key: string) => refused.get(key) ?? tryTo(() => area().getItem(key)) ?? null,
    set(key: string, value: string | null) {
      refused.delete(key);
      try {
        if (value === null) area().removeItem(key);
        else area().setItem(key, value);
      } catch {
        // The former value must not come back after a reload.
        tryTo(() => area().removeItem(key));
        if (value !== null) refused.set(key, value);
      }
    },
  };
}

/** Shared by the device's tabs. */
export const deviceStorage = storageOver(() => localStorage);
/** One tab's own. Only drafts use it. */
export const tabStorage = storageOver(() => sessionStorage);

/** Gives nothing for a text that is not JSON. */
export const parsed = <T>(text: string | null) => tryTo(() => JSON.parse(text ?? '') as T | null) ?? undefined;

const cookieNamed = (name: string) => new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1];

/** Over HTTPS, a cookie has the prefix that keeps a sibling domain from planting it. Release 1 wrote it without. */
export const cookies = {
  get: (name: string) => cookieNamed(`__Host-${name}`) ?? cookieNamed(name),
  set(name: string, value: string) {
    const cookie = `${name}=${value}; path=/; max-age=31536000; samesite=strict`;
    document.cookie = location.protocol === 'https:' ? `__Host-${cookie}; secure` : cookie;
  },
};
