import { test } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './stack';

/** Gives the running test a content folder of its own, with the sample lender's files in it. */
export function sampleContent() {
  const folder = test.info().outputPath('content');
  execFileSync(join(ROOT, 'bin/sovay'), ['content', 'init', folder]);
  return folder;
}

/** The sample content, under another lender's name and colour. */
export function rebrandedContent(name: string, colour: string) {
  const folder = sampleContent();
  const file = join(folder, 'brand.yaml');
  const brand = readFileSync(file, 'utf8');
  writeFileSync(file, brand.replaceAll('Sen Vàng', name).replace('#0b6b5d', colour));
  return folder;
}
