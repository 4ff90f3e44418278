import { useEffectEvent, useLayoutEffect } from 'react';
import { deviceId } from '@/api/client';
import type { AppDispatch } from '@/state/hooks';
import { loginApi } from './loginFlow';

/**
 * The login page that came in the gateway's HTML, until the app has taken it over. Its controls are noted in advance,
 * because React draws new ones when something has altered the page, such as a browser's translator.
 */
let early: { page: Element; fields: HTMLInputElement[]; buttons: HTMLButtonElement[]; focused: Element | null } | undefined;

/** Tells whether the gateway's login page is on the screen. It must be called before React touches the page. */
export function claimEarlyPage(): boolean {
  const page = document.querySelector('html:not(.early-unfit) .shell[data-early]');
  if (!page) return false;
  const fields = [...page.querySelectorAll('input')];
  const buttons = [...page.querySelectorAll('button')];
  early = { page, fields, buttons, focused: document.activeElement };
  return true;
}

type Entries = Partial<Record<'username' | 'password', string>>;

function typedIn(fields: HTMLInputElement[]): Entries {
  const filled = fields.filter(({ value }) => value);
  return Object.fromEntries(filled.map(({ name, value }) => [name, value]));
}

const pressedOf = (buttons: HTMLButtonElement[]) => buttons.find((button) => button.hasAttribute('data-pressed'));

type Credentials = Required<Entries>;

function sendLogin(dispatch: AppDispatch, credentials: Credentials) {
  return dispatch(loginApi.endpoints.login.initiate({ ...credentials, deviceId }, { track: false }));
}

let sentEarly: (Credentials & { reply: ReturnType<typeof sendLogin> }) | undefined;

/** Sends a login that is waiting for the app, so that it travels while a slow phone draws the page. */
export function sendEarlyLogin(dispatch: AppDispatch) {
  if (!early || pressedOf(early.buttons)?.type !== 'submit') return;
  const { username, password } = typedIn(early.fields);
  if (!username?.trim() || !password?.trim()) return;
  sentEarly = { username, password, reply: sendLogin(dispatch, { username, password }) };
}

/** Gives the reply to that login once, and only if the form still holds what was sent. */
export function takeEarlyReply({ username, password }: Credentials) {
  const sent = sentEarly;
  sentEarly = undefined;
  return sent?.username === username && sent.password === password ? sent.reply : undefined;
}

/** Gives the form what was typed before the app ran, and carries out the press that app/early.ts held back. */
export function useEarlyEntries(form: { set: (entries: Entries) => void; submit: (entries: Entries) => Promise<void> }) {
  const takeOver = useEffectEvent(() => {
    if (!early) return;
    const { page, fields, buttons, focused } = early;
    const entries = typedIn(fields);
    const pressed = pressedOf(buttons);
    early = undefined;
    page.removeAttribute('data-early');
    pressed?.removeAttribute('data-pressed');

    form.set(entries);
    if (focused instanceof HTMLInputElement && !focused.isConnected) document.getElementsByName(focused.name)[0]?.focus();
    if (pressed?.type === 'submit') return void form.submit(entries);
    sentEarly = undefined; // Typing on took the press back.
    setTimeout(() => pressed?.click()); // React hears no event while it commits.
  });
  useLayoutEffect(() => takeOver(), []);
}
