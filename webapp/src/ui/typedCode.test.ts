import { expect, test } from 'vitest';
import { readCode, readPin } from './typedCode';

test.each(['012345', '012 345', '０１２３４５', 'Sen Vàng: mã 012345, hết hạn sau 2 phút. Gọi 1900 0000.'])(
  'the code in %s',
  (typed) => {
    expect(readCode(typed, 6)).toBe('012345');
  },
);

test('a code that is too long is not cut to fit', () => {
  expect(readCode('1234567', 6)).toBe('1234567');
});

test('a PIN loses only spaces and invisible marks', () => {
  expect([readPin('\u202a73 9a82'), readPin('â39182')]).toEqual(['739a82', 'â39182']);
});
