import i18next from 'i18next';
import type { FailureDetails } from './schema.gen';

/** Any call that did not succeed. Code branches on `message`, and people read `description`. */
export interface Failure {
  status: number;
  message: string;
  description: string;
  details: FailureDetails;
}

/** A failure in a form that can be thrown. */
export const asError = (failure: Failure) => Object.assign(new Error(), failure);

/** A failure that the page itself finds. */
export const refusal = (description: string) => asError({ status: 0, message: 'REFUSED', description, details: {} });

export function asFailure(error: unknown): Failure {
  return typeof error === 'object' && error !== null && 'description' in error
    ? (error as Failure)
    : refusal(i18next.t('error.unexpected'));
}

/** Whether the call may have worked all the same. */
export function isUnanswered(error: unknown): boolean {
  const { message, status } = asFailure(error);
  return message === 'NO_REPLY' || status >= 500;
}
