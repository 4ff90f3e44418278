import { expect } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './stack';

/** The app's text for a translation key, such as `login:username`. A key with no namespace is in `common`. */
export function translate(language, name, values = {}) {
  const [key, namespace = 'common'] = name.split(':').reverse();
  const file = join(ROOT, `webapp/src/i18n/locales/${language}/${namespace}.json`);
  const words = JSON.parse(readFileSync(file, 'utf8'))[key];
  expect(words, `the translation ${name}`).toBeTruthy();
  return words.replace(/{{(\w+)}}/g, (_, hole) => values[hole]);
}
