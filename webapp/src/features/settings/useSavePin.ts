import { useRef } from 'react';
import { borrowerApi } from '@/api/borrower';
import { asError, asFailure, isUnanswered } from '@/api/failure';
import type { PinInput } from '@/api/schema.gen';
import { settingsApi } from './settingsApi';

/**
 * Gives a call that saves a PIN, and may be repeated after a lost reply.
 * If the lost call worked, the gateway finds the "current" PIN wrong, because the new one has taken its place.
 */
export function useSavePin() {
  const [setPin] = borrowerApi.useSetPinMutation();
  const [tryPin] = settingsApi.useTryPinMutation();
  const unansweredPin = useRef<string>(undefined);

  return async (input: PinInput) => {
    const { error } = await setPin(input);
    if (!error) return;
    if (isUnanswered(error)) unansweredPin.current = input.pin;
    const failure = asFailure(error);
    const mayBeSaved = failure.message === 'CURRENT_PIN_WRONG' && unansweredPin.current === input.pin;
    if (!mayBeSaved) throw asError(failure);
    // Asking costs a try if it is wrong, so it is done once.
    unansweredPin.current = undefined;
    await tryPin({ pin: input.pin }).unwrap();
  };
}
