import { expect, test } from 'vitest';

const files = import.meta.glob('./locales/*/*.json', { eager: true, import: 'default' });

const holesOf = (texts) =>
  Object.fromEntries(
    Object.entries(texts).map(([key, text]) => [
      key,
      String(text)
        .match(/{{\w+}}/g)
        ?.sort(),
    ]),
  );

test.each(Object.keys(files).filter((name) => name.includes('/vi/')))(
  '%s has the keys and values of its English twin',
  (name) => {
    expect(holesOf(files[name.replace('/vi/', '/en/')])).toStrictEqual(holesOf(files[name]));
  },
);
