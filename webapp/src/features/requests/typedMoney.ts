import i18next from 'i18next';
import { decimalsOf, figure, marks } from '@/i18n/format';
import { plainAmount } from '@/ui/typedAmount';

/**
 * A form keeps any currency but the đồng with English marks, so that a change of language cannot change the amount.
 * This turns those marks into the page's, and back.
 */
function swapMarks(text: string, currency: string): string {
  if (currency === 'VND' || marks().point === '.') return text;
  return text.replace(/[.,]/g, (mark) => (mark === '.' ? ',' : '.'));
}

interface TextInput {
  value: string;
  onChange: (value: string) => void;
}

/** A form's field of money, to be shown and typed with the marks of the page's language. */
export function moneyField<Field extends TextInput>(field: Field, currency: string) {
  const onChange = (typed: string) => field.onChange(swapMarks(typed, currency));
  return { ...field, currency, value: swapMarks(field.value, currency), onChange };
}

/** An amount of minor units as the form keeps it. A fraction of zeros is left out. */
export function asTyped(amount: number, currency: string): string {
  const text = figure(amount, currency);
  const [whole = '', fraction = ''] = text.split(marks().point);
  return swapMarks(Number(fraction) ? text : whole, currency);
}

/** The minor units in what the form keeps. It is undefined for words, and for marks that are out of place. */
export function minorUnits(typed: string, currency: string): number | undefined {
  if (currency === 'VND') return plainAmount(typed);
  const decimals = decimalsOf(currency);
  const number = new RegExp(`^(\\d+|[1-9]\\d{0,2}(?:,\\d{3})+)(?:[.](\\d{0,${decimals}}))?$`);
  const [, whole, fraction = ''] = number.exec(typed.trim()) ?? [];
  if (!whole) return undefined;
  const amount = Number(whole.replaceAll(',', '') + fraction.padEnd(decimals, '0'));
  return amount > 0 && Number.isSafeInteger(amount) ? amount : undefined;
}

/** Đồng go to the gateway as typed, since it reads "20 triệu" too. It takes any other currency in minor units. */
export const asSent = (typed: string, currency: string) =>
  currency === 'VND' ? typed : String(minorUnits(typed, currency) ?? '');

export type TypedTerms = Record<'contractNumber' | 'amount' | 'termMonths', string>;

export const termsAsSent = (terms: TypedTerms, currency: string) => ({ ...terms, amount: asSent(terms.amount, currency) });

/** What to tell a borrower whose amount cannot be sent. */
export function whyUnreadable(typed: string, currency: string): string | undefined {
  if (currency === 'VND' || asSent(typed, currency)) return undefined;
  const example = figure(1500 * 10 ** decimalsOf(currency), currency);
  return i18next.t('requests:amount.inCurrency', { currency, example });
}
