// The app's half of the PIN panel that app/early.ts opens before the app runs.
import { useEffect, useEffectEvent, useLayoutEffect } from 'react';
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

/** Takes the number of accounts that the PIN panel offers, once it is known. Digits typed for nobody in particular are dropped. */
export function usePinsOffered(count: number | undefined) {
  useEffect(() => {
    if (count === undefined) return;
    if (count === 1) return notePins('one');
    notePins(count > 1 ? 'several' : null);
    closeEarlyPin();
  }, [count]);
}

interface PinForm {
  set: (entries: { pin: string }) => void;
  submit: (entries: { pin: string }) => Promise<void>;
}

/** Gives the form what was typed into the early panel, and takes that panel's place. */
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
