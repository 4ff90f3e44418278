import type { Instalment } from '@/api/schema.gen';

/** How an instalment ended, where the borrower did not simply pay it. */
export const outcomeOf = ({ movedToNewTerms, outcome }: Instalment) => (movedToNewTerms ? 'rescheduled' : outcome);

/** What a borrower is told of an instalment: how it ended, or else its status. */
export const stateOf = (instalment: Instalment) => outcomeOf(instalment) ?? instalment.status;

export const isToPay = (instalment: Instalment) => instalment.status !== 'paid' && !outcomeOf(instalment);
