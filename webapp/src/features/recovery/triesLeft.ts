import i18next from 'i18next';
import { asError, asFailure } from '@/api/failure';

/** Fails again, with the birth-date tries that are left added to the refusal's words. */
export function sayTriesLeft(error: unknown): never {
  const failure = asFailure(error);
  const left = failure.details.attemptsLeft;
  const tries = left === undefined ? '' : ` ${i18next.t('account:check.triesLeft', { left })}`;
  throw asError({ ...failure, description: failure.description + tries });
}
