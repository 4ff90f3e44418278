import type { Loan } from '@/api/schema.gen';

/** A text to sort by: overdue loans, then those to pay today, then the rest, each by date and with undated ones last. */
function urgency({ status, payable }: Loan) {
  const date = payable?.date ?? '9999';
  if (status === 'overdue' || payable?.overdue) return `1 ${date}`;
  return payable?.dueNow ? `2 ${date}` : `3 ${date}`;
}

export const byUrgency = (a: Loan, b: Loan) => urgency(a).localeCompare(urgency(b));

export interface Total {
  currency: string;
  /** Whether the amount is what must be paid now. Otherwise it is every loan's next instalment. */
  dueNow: boolean;
  amount: number;
  outstanding: number;
}

function sum(amounts: (number | null | undefined)[]) {
  const known = amounts.filter((amount) => typeof amount === 'number');
  return known.length === amounts.length ? known.reduce((all, amount) => all + amount, 0) : undefined;
}

/**
 * Several running loans together. There is no total where it could mislead:
 * across currencies, with a figure missing, or with money received that the figures do not count yet.
 */
export function totalOf(loans: Loan[]): Total | undefined {
  const currency = loans[0]?.currency;
  if (loans.length < 2 || !currency) return undefined;
  if (loans.some((loan) => loan.currency !== currency || loan.amountDue === null || loan.received)) return undefined;
  const due = loans.filter((loan) => loan.payable?.dueNow);
  const dueNow = due.length > 0;
  const amount = sum((dueNow ? due : loans).map((loan) => loan.payable?.amount));
  const outstanding = sum(loans.map((loan) => loan.totalOutstanding));
  return amount === undefined || outstanding === undefined ? undefined : { currency, dueNow, amount, outstanding };
}
