// The app's half of the PIN panel that app/early.ts opens before the app runs.
import { useEffectEvent, useLayoutEffect } from 'react';
import { PIN_LENGTH, readPin } from '@/ui/typedCode';

/** A failure that no screen foresees must not leave the panel over the page. */
const PATIENCE_MS = 10_000;

const panel = () => document.querySelector('.early-pin');

export const isEarlyPinOpen = () => !!panel();

export const closeEarlyPin = () => panel()?.remove();

export const closeEarlyPinIfUnclaimed = () => setTimeout(closeEarlyPin, PATIENCE_MS);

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
