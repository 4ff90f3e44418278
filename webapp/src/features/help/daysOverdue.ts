import type { Loan } from '@/api/schema.gen';
import { daysLeft } from '@/flows/daysLeft';

/** The loan system's own count, or else the calendar days in Vietnam up to when its figures were read. */
export function daysOverdue({ daysPastDue, overdueSince }: Pick<Loan, 'daysPastDue' | 'overdueSince'>, asOf: string) {
  if (daysPastDue || !overdueSince) return daysPastDue;
  const days = -daysLeft(overdueSince, asOf);
  return days > 0 ? days : undefined;
}
