import {
  startAuthentication,
  startRegistration,
  type PublicKeyCredentialCreationOptionsJSON,
  type PublicKeyCredentialRequestOptionsJSON,
} from '@simplewebauthn/browser';
import i18next from 'i18next';
import { refusal } from '@/api/failure';
import type { PasskeyOptions } from '@/api/schema.gen';

/** A browser does not say whether the person cancelled, ran out of time or has no passkey, so one text covers all three. */
const REASONS = { NotAllowedError: 'browser.notDone', InvalidStateError: 'browser.alreadyHere' } as const;

/** Gives the browser's answer as the gateway takes it, or throws a failure that a form can show. */
async function answerOf(ceremony: Promise<object>): Promise<string> {
  try {
    return JSON.stringify(await ceremony);
  } catch (error) {
    const reason = Object.entries(REASONS).find(([name]) => error instanceof Error && error.name === name);
    await i18next.loadNamespaces('passkeys');
    throw refusal(i18next.t(reason?.[1] ?? 'browser.failed', { ns: 'passkeys' }));
  }
}

export const signWithPasskey = ({ options }: PasskeyOptions) =>
  answerOf(startAuthentication({ optionsJSON: JSON.parse(options) as PublicKeyCredentialRequestOptionsJSON }));

export const makePasskey = ({ options }: PasskeyOptions) =>
  answerOf(startRegistration({ optionsJSON: JSON.parse(options) as PublicKeyCredentialCreationOptionsJSON }));
