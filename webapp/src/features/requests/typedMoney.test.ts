import fc from 'fast-check';
import i18next from 'i18next';
import { beforeAll, expect, test } from 'vitest';
import { asSent, asTyped, minorUnits, moneyField } from './typedMoney';

beforeAll(() => i18next.init({ showSupportNotice: false }));

/** What a form keeps of a text that is typed into its field. */
function keptOf(typed, currency) {
  let kept = '';
  moneyField({ value: '', onChange: (text) => (kept = text) }, currency).onChange(typed);
  return kept;
}

test.each([
  ['en', '5,000', 'USD', '500000'],
  ['en', ' 5000.5 ', 'USD', '500050'],
  ['vi', '5.000,50', 'EUR', '500050'],
  ['en', '5.125', 'KWD', '5125'],
  ['en', '5,000', 'JPY', '5000'],
  ['vi', '20 triệu', 'VND', '20 triệu'],
])('in %s, %s of %s is sent as %s', async (language, typed, currency, sent) => {
  await i18next.changeLanguage(language);
  expect(asSent(keptOf(typed, currency), currency)).toBe(sent);
});

test('a change of language changes the marks, and not the amount', async () => {
  await i18next.changeLanguage('en');
  const value = keptOf('20,000', 'KWD');
  await i18next.changeLanguage('vi');
  expect(moneyField({ value, onChange: String }, 'KWD').value).toBe('20.000');
  expect(asSent(value, 'KWD')).toBe('20000000');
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
