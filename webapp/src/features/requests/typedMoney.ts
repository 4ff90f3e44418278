import i18next from 'i18next';
import { decimalsOf, figure, marks } from '@/i18n/format';
import { plainAmount } from '@/ui/typedAmount';

/** An amount of minor units as a borrower would type it. A fraction of zeros is left out. */
export function asTyped(amount: number, currency: string): string {
  const text = figure(amount, currency);
  const [whole = '', fraction = ''] = text.split(marks().point);
  return Number(fraction) ? text : whole;
}

/** The minor units in a typed number. It is undefined for words, and for marks that are not those of the page's language. */
export function minorUnits(typed: string, currency: string): number | undefined {
  if (currency === 'VND') return plainAmount(typed);
  const { thousands, point } = marks();
  const decimals = decimalsOf(currency);
  const number = new RegExp(`^(\\d+|[1-9]\\d{0,2}(?:[${thousands}]\\d{3})+)(?:[${point}](\\d{0,${decimals}}))?$`);
  const [, whole, fraction = ''] = number.exec(typed.trim()) ?? [];
  if (!whole) return undefined;
  const amount = Number(whole.replaceAll(thousands, '') + fraction.padEnd(decimals, '0'));
  return amount > 0 && Number.isSafeInteger(amount) ? amount : undefined;
}

/** Đồng go to the gateway as typed, since it reads "20 triệu" too. It takes any other currency in minor units. */
export const asSent = (typed: string, currency: string) =>
  currency === 'VND' ? typed : String(minorUnits(typed, currency) ?? '');

/** What to tell a borrower whose amount cannot be sent. */
export function whyUnreadable(typed: string, currency: string): string | undefined {
  if (currency === 'VND' || asSent(typed, currency)) return undefined;
  const example = figure(1500 * 10 ** decimalsOf(currency), currency);
  return i18next.t('requests:amount.inCurrency', { currency, example });
}
