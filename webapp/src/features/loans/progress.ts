import type { Instalment } from '@/api/schema.gen';
import { outcomeOf } from '@/flows/instalment';

/** How much of one part of the schedule is in paid instalments, and how much in open ones. A waived one is in neither. */
export function paidAndLeft(instalments: Instalment[], part: 'principal' | 'interest') {
  const counted = instalments.filter((instalment) => !outcomeOf(instalment));
  const sum = (some: Instalment[]) => some.reduce((all, instalment) => all + instalment[part], 0);
  const paid = sum(counted.filter(({ status }) => status === 'paid'));
  return { paid, left: sum(counted) - paid };
}

export function isPartlyPaid(instalment: Instalment) {
  const { remaining, total } = instalment;
  return !outcomeOf(instalment) && !!remaining && remaining < total;
}
