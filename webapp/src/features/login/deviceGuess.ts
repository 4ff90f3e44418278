// Whom this device is thought to remember. app/early.ts chooses the first screen by it, before the gateway can be asked.
import { isNewDevice } from '@/api/client';
import type { User } from '@/api/schema.gen';
import { deviceStorage } from '@/state/storage';

const GUESS_KEY = 'remembers';
type Guess = 'nobody' | 'noPin' | 'onePin' | 'severalPins';

const guess = () => deviceStorage.get(GUESS_KEY) as Guess | null;

function note(next: Guess) {
  if (guess() !== next) deviceStorage.set(GUESS_KEY, next);
}

if (isNewDevice) note('nobody');

export const knowsNobody = () => guess() === 'nobody';

/** Takes the gateway's word on whom the device remembers. */
export function noteAccounts(accounts: { hasPin: boolean }[]) {
  const pins = accounts.filter((account) => account.hasPin).length;
  if (accounts.length === 0) note('nobody');
  else if (pins === 0) note('noPin');
  else note(pins === 1 ? 'onePin' : 'severalPins');
}

/** A borrower who is logged in may create or drop a PIN. Only the login page learns of the others'. */
export function noteBorrower(user: User | null) {
  if (guess() !== 'severalPins') note(user?.hasPin ? 'onePin' : 'noPin');
}
