// The app's half of the PIN panel that app/early.ts opens before the app runs.
import { useEffectEvent, useLayoutEffect } from 'react';
import type { User } from '@/api/schema.gen';
import { deviceStorage } from '@/state/storage';
import { PIN_LENGTH, readPin } from '@/ui/typedCode';

/** How many PINs this device is thought to hold. The early panel names nobody, so it opens only for one. */
const PINS_KEY = 'pins';
type Pins = 'one' | 'several' | null;

/** A failure that no screen foresees must not leave the panel over the page. */
const PATIENCE_MS = 10_000;

const panel = () => document.querySelector('.early-pin');

export const isEarlyPinOpen = () => !!panel();

export const closeEarlyPin = () => panel()?.remove();

export const closeEarlyPinIfUnclaimed = () => setTimeout(closeEarlyPin, PATIENCE_MS);

function notePins(pins: Pins) {
  if (deviceStorage.get(PINS_KEY) !== pins) deviceStorage.set(PINS_KEY, pins);
}

/** A borrower who is logged in may create or drop a PIN. Only the login page learns of the others'. */
export function notePinOf(user: User | null) {
  if (deviceStorage.get(PINS_KEY) !== 'several') notePins(user?.hasPin ? 'one' : null);
}

/** Remembers for the next visit how many PINs the gateway says that the device holds. */
export function notePinCount(count: number) {
  if (count === 0) notePins(null);
  else notePins(count === 1 ? 'one' : 'several');
}

interface PinForm {
  set: (entries: { pin: string }) => void;
  submit: (entries: { pin: string }) => Promise<void>;
}

/** Takes the early panel's place, with its digits. Where the device holds several PINs, they were typed for nobody in particular. */
export function useEarlyPin(form: PinForm, isOnlyAccount: boolean) {
  const takeOver = useEffectEvent(() => {
    const field = panel()?.querySelector('input');
    if (!field) return;
    closeEarlyPin();
    // The panel is in place already, so it must not slide in again.
    const slides = document.querySelector('.dialog')?.getAnimations();
    slides?.forEach((slide) => slide.finish());
    if (!isOnlyAccount) return;
    const pin = readPin(field.value);
    form.set({ pin });
    if (pin.length === PIN_LENGTH) void form.submit({ pin });
  });
  useLayoutEffect(() => takeOver(), []);
}
