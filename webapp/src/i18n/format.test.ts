import fc from 'fast-check';
import i18next from 'i18next';
import { expect, test } from 'vitest';
import { DASH, date, moment, money } from './format';

test('money is written as each language writes it, and an unknown amount is never a zero', async () => {
  await i18next.init({ lng: 'en', showSupportNotice: false });
  expect([money(1_780_000, 'VND'), money(633_146, 'USD'), money(5, 'USD')]).toEqual([
    '1,780,000\u00a0₫',
    '6,331.46\u00a0USD',
    '0.05\u00a0USD',
  ]);
  await i18next.changeLanguage('vi');
  expect([money(1_780_000, 'VND'), money(633_146, 'USD'), money(0, 'VND')]).toEqual([
    '1.780.000\u00a0₫',
    '6.331,46\u00a0USD',
    '0\u00a0₫',
  ]);
  expect([money(null, 'VND'), money(undefined, 'VND'), money(100, null)]).toEqual([DASH, DASH, DASH]);
});

test('every digit of an amount is shown', () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.constantFrom('VND', 'USD', 'KWD'), (amount, currency) => {
      expect(BigInt(money(amount, currency).replace(/\D/g, ''))).toBe(BigInt(amount));
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('dates stay as they are, and moments are in Vietnam’s time', () => {
  expect([date('2027-01-15'), date(null), moment('2026-12-31T17:05:00Z')]).toEqual(['15/01/2027', DASH, '00:05 01/01/2027']);
});
