import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, mutation } from '@/api/api';
import { call } from '@/api/call';
import type { Captcha as Puzzle } from '@/api/schema.gen';
import { sha256Hex } from '@/state/crypto';
import { Toggle } from '@/ui/Choice';
import { attempt } from './attempt';

const TRIES_BETWEEN_PAINTS = 2000;

const { usePuzzleMutation } = api.injectEndpoints({
  endpoints: (build) => ({ puzzle: mutation(build, () => call('GET /captcha')) }),
});

/** ALTCHA's proof of work. Its own widget needs crypto.subtle, which plain HTTP lacks. */
async function solve({ algorithm, challenge, maxNumber, salt, signature }: Puzzle): Promise<string> {
  for (let number = 0; number <= maxNumber; number++) {
    if (sha256Hex(`${salt}${number}`) === challenge) {
      return btoa(JSON.stringify({ algorithm, challenge, number, salt, signature }));
    }
    if (number % TRIES_BETWEEN_PAINTS === 0) await new Promise((resume) => setTimeout(resume));
  }
  throw new Error('The puzzle has no answer');
}

export function Captcha({ value, onChange, error }: { value: string; onChange: (solution: string) => void; error?: string }) {
  const { t } = useTranslation();
  const [getPuzzle] = usePuzzleMutation();
  const [solving, setSolving] = useState(false);
  const start = () => {
    if (solving || value) return;
    setSolving(true);
    attempt(
      getPuzzle(undefined)
        .unwrap()
        .then(solve)
        .then(onChange)
        .finally(() => setSolving(false)),
    );
  };
  return (
    <div className="choice boxed">
      <div className="grow" aria-live="polite">
        <Toggle
          label={t('captcha.label')}
          hint={t(value ? 'captcha.passed' : solving ? 'captcha.solving' : 'captcha.hint')}
          checked={solving || !!value}
          onChange={start}
        />
        {error && <p className="field-error">{t('captcha.needed')}</p>}
      </div>
    </div>
  );
}
