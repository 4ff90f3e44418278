import { useEffectEvent, useLayoutEffect } from 'react';

/**
 * The login page that came in the gateway's HTML, until the app has taken it over. Its controls are noted in advance,
 * because React draws new ones when something has altered the page, such as a browser's translator.
 */
let early: { page: Element; fields: HTMLInputElement[]; buttons: HTMLButtonElement[]; focused: Element | null } | undefined;

/** Tells whether the gateway's login page is on the screen. It must be called before React touches the page. */
export function claimEarlyPage(): boolean {
  const page = document.querySelector('html:not(.early-unfit) [data-early]');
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

/** Gives the form what was typed before the app ran, and carries out the press that app/early.ts held back. */
export function useEarlyEntries(form: { set: (entries: Entries) => void; submit: (entries: Entries) => Promise<void> }) {
  const takeOver = useEffectEvent(() => {
    if (!early) return;
    const { page, fields, buttons, focused } = early;
    const entries = typedIn(fields);
    const pressed = buttons.find((button) => button.hasAttribute('data-pressed'));
    early = undefined;
    page.removeAttribute('data-early');
    pressed?.removeAttribute('data-pressed');

    form.set(entries);
    if (focused instanceof HTMLInputElement && !focused.isConnected) document.getElementsByName(focused.name)[0]?.focus();
    if (pressed?.type === 'submit') void form.submit(entries);
    else setTimeout(() => pressed?.click()); // React hears no event while it commits.
  });
  useLayoutEffect(() => takeOver(), []);
}
