import type { User } from '@/api/schema.gen';
import { draft } from '@/state/draft';
import { deviceStorage } from '@/state/storage';
import { markOf } from '@/state/visit';

const CREATE_PIN = '/create-pin-code-login';
export const FIRST_TUTORIAL = '/customer/detail-tutorial/first';

/** Where to go once a PIN has been offered, and whether it takes the place of a forgotten one. */
export const pinOffer = draft<{ next: string; replacing?: boolean }>('pinOffer');

/** The address that leads to `next` by way of the offer of a PIN, on a device that can have one. */
export function viaPinOffer(user: User, next: string, replacing = false): string {
  pinOffer.set({ next, replacing });
  return user.trusted ? CREATE_PIN : next;
}

/** Whether a person's PIN was erased or forgotten here. Like the PIN itself, this belongs to the device and outlives a visit. */
export function lostPin(username: string) {
  const key = `lostPin:${markOf(username)}`;
  return {
    get: () => deviceStorage.get(key) !== null,
    set: (lost: boolean) => deviceStorage.set(key, lost ? '1' : null),
  };
}
