import type { Repayment } from '@/api/schema.gen';

export type Purpose = 'due' | 'next' | 'settlement' | 'other';

/** One of the loan system's own figures that can be paid. */
export interface Choice {
  purpose: Exclude<Purpose, 'other'>;
  amount: number;
  date: string | null;
}

/** A settlement that still holds comes first, because paying anything else would not close the loan. */
export function choicesOf({ loan, settlement }: Pick<Repayment, 'loan' | 'settlement'>): Choice[] {
  const { amountDue, nextPaymentAmount, nextPaymentDate, payable } = loan;
  const choices: Choice[] = [];
  if (settlement && !settlement.expired) choices.push({ purpose: 'settlement', amount: settlement.total, date: settlement.date });
  if (amountDue) choices.push({ purpose: 'due', amount: amountDue, date: payable?.date ?? null });
  // The next instalment is offered when nothing is due, or beside arrears. An amount due today is that instalment already,
  // and when the amount due is unknown, offering the instalment could hide arrears.
  const nextStandsApart = amountDue === 0 || (!!amountDue && !!payable?.overdue);
  if (nextPaymentAmount && nextStandsApart) choices.push({ purpose: 'next', amount: nextPaymentAmount, date: nextPaymentDate });
  return choices;
}
