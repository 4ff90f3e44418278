import fc from 'fast-check';
import i18next from 'i18next';
import { beforeAll, expect, test } from 'vitest';
import { asSent, asTyped, minorUnits } from './typedMoney';

beforeAll(() => i18next.init({ showSupportNotice: false }));

test.each([
  ['en', '5,000', 'USD', '500000'],
  ['en', ' 5000.5 ', 'USD', '500050'],
  ['vi', '5.000,50', 'EUR', '500050'],
  ['en', '5.125', 'KWD', '5125'],
  ['en', '5,000', 'JPY', '5000'],
  ['vi', '20 triệu', 'VND', '20 triệu'],
])('in %s, %s of %s is sent as %s', async (language, typed, currency, sent) => {
  await i18next.changeLanguage(language);
  expect(asSent(typed, currency)).toBe(sent);
});

test.each(['5.000', '5,00', '0,500', '5k', '-5', '0', '', '9'.repeat(16)])(
  'in English, "%s" is no amount of dollars',
  async (typed) => {
    await i18next.changeLanguage('en');
    expect(minorUnits(typed, 'USD')).toBeUndefined();
  },
);

test.each(['vi', 'en'])('in %s, an amount that the calculator types is read back unchanged', async (language) => {
  await i18next.changeLanguage(language);
  const amounts = fc.integer({ min: 1, max: 1e13 });
  fc.assert(
    fc.property(amounts, fc.constantFrom('VND', 'JPY', 'USD', 'KWD'), (amount, currency) => {
      expect(minorUnits(asTyped(amount, currency), currency)).toBe(amount);
    }),
    { seed: 1, numRuns: 500 },
  );
});
