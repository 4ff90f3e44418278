import { bytesToHex, randomBytes } from '@noble/hashes/utils.js';

/** Web storage that falls back on memory, since an in-app browser may forbid it. */
function safely(area: () => Storage) {
  const memory = new Map<string, string>();
  return {
    get(key: string): string | null {
      try {
        return area().getItem(key);
      } catch {
        return memory.get(key) ?? null;
      }
    },
    set(key: string, value: string | null) {
      try {
        if (value === null) area().removeItem(key);
        else area().setItem(key, value);
      } catch {
        if (value === null) memory.delete(key);
        else memory.set(key, value);
      }
    },
    clear() {
      try {
        area().clear();
      } catch {
        memory.clear();
      }
    },
  };
}

/** Shared by the device's tabs. */
export const deviceStorage = safely(() => localStorage);
/** One tab's drafts. They survive a reload, and logout clears them. */
export const tabStorage = safely(() => sessionStorage);

export const cookies = {
  get: (name: string) => new RegExp(`(?:^|; )${name}=([^;]*)`).exec(document.cookie)?.[1],
  set(name: string, value: string) {
    document.cookie = `${name}=${value}; path=/; max-age=31536000; samesite=strict`;
  },
};

/** Random hex. crypto.randomUUID is missing on plain HTTP. */
export const randomId = () => bytesToHex(randomBytes(16));
