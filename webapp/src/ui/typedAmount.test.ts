import { expect, test } from 'vitest';
import { plainAmount, regroup } from './typedAmount';

/** Presses keys in a text whose caret is written `|`. `<` is Backspace. */
function press(start: string, keys: string) {
  let state = { text: start.replace('|', ''), caret: start.indexOf('|') };
  for (const key of keys) {
    const inserted = key === '<' ? '' : key;
    const ahead = state.text.slice(0, key === '<' ? state.caret - 1 : state.caret) + inserted;
    state = regroup(state.text, { text: ahead + state.text.slice(state.caret), caret: ahead.length, inserted }, '.');
  }
  return `${state.text.slice(0, state.caret)}|${state.text.slice(state.caret)}`;
}

test.each([
  ['|', '9999999999', '9.999.999.999|'],
  ['1|5.000', '23', '1.23|5.000'],
  ['1.2|50.000', '<', '1|50.000'],
  ['15.|000', '<', '15|.000'],
  ['1|0.000.000', '<2', '2|0.000.000'],
  ['|', '20.000.000', '20.000.000|'],
  ['|', '20 000 000', '20 000 000|'],
  ['|', '1,5 triệu', '1,5 triệu|'],
  ['|', '12,500 triệu', '12,500 triệu|'],
  ['|', '20.5', '20.5|'],
  ['|', '3000,505<', '3.000,50|'],
  ['|', '150,5000', '150,5000|'],
  ['|', '12,500< triệu', '12,50 triệu|'],
  ['20,000,000|', '<', '2.000.000|'],
  ['|', '-2000', '-2000|'],
  ['|', '1500k', '1500k|'],
  ['|', '1500 nghìn', '1500 nghìn|'],
])('in %s, the keys %s give %s', (start, keys, result) => {
  expect(press(start, keys)).toBe(result);
});

test('a pasted fraction is not taken for grouped digits', () => {
  expect(regroup('10.000.000', { text: '10.5', caret: 4, inserted: '10.5' }, '.').text).toBe('10.5');
  expect(plainAmount('10.5')).toBeUndefined();
});
