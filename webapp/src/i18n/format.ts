import i18next from 'i18next';

/** What a closed loan no longer has, or a core cannot tell. It is never shown as zero. */
export const DASH = '—';

type Maybe<T> = T | null | undefined;

export const marks = () => (i18next.language === 'en' ? { thousands: ',', point: '.' } : { thousands: '.', point: ',' });

export const groupDigits = (digits: string, mark: string) => digits.replace(/\B(?=(\d{3})+$)/g, mark);

/** How many decimal places a currency's minor unit has. The đồng spares a slow phone the look-up. */
export function decimalsOf(currency: string): number {
  if (currency === 'VND') return 0;
  return new Intl.NumberFormat('en', { style: 'currency', currency }).resolvedOptions().maximumFractionDigits ?? 2;
}

export const unitOf = (currency: string) => (currency === 'VND' ? '₫' : currency);

/** Writes minor units from their digits, with no arithmetic that could round. */
export function figure(amount: number, currency: string): string {
  const decimals = decimalsOf(currency);
  const digits = String(Math.abs(amount)).padStart(decimals + 1, '0');
  const { thousands, point } = marks();
  const whole = groupDigits(digits.slice(0, digits.length - decimals), thousands);
  const fraction = decimals ? point + digits.slice(-decimals) : '';
  return `${amount < 0 ? '−' : ''}${whole}${fraction}`;
}

export function money(amount: Maybe<number>, currency: Maybe<string>): string {
  if (amount === null || amount === undefined || !currency) return DASH;
  return `${figure(amount, currency)}\u00a0${unitOf(currency)}`;
}

/** A calendar date never goes through Date, so no time zone can move it. */
export const date = (iso: Maybe<string>) => (iso ? iso.split('-').reverse().join('/') : DASH);

const inVietnam = (iso: string) => new Date(Date.parse(iso) + 7 * 3_600_000).toISOString();

export const dayInVietnam = (iso: string) => inVietnam(iso).slice(0, 10);

/** A moment, in Vietnam's time wherever the phone is. */
export const moment = (iso: string) => `${inVietnam(iso).slice(11, 16)} ${date(dayInVietnam(iso))}`;

export const decimal = (value: string | number) => String(value).replace('.', marks().point);

export const rate = (percent: Maybe<string>) => (percent ? i18next.t('unit.rate', { rate: decimal(percent) }) : DASH);

export const months = (term: Maybe<number>) => (term ? i18next.t('unit.months', { term }) : DASH);

export const clock = (seconds: number) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;

/** One of the lender's texts, in the language of the page. */
export const worded = (text: { vi: string; en: string }) => (i18next.language === 'en' ? text.en || text.vi : text.vi || text.en);
