import { draft } from './draft';

/** Where a borrower goes after login, such as the screen that timed out. Nobody else is taken there. */
export const landing = draft<{ username: string; path: string }>('landing');

export function landingOf(username: string | undefined): string {
  const planned = landing.get();
  return planned && planned.username === username ? planned.path : '/customer';
}

/** A missing consent is asked for before the customer home, once a session. */
export const consentAsked = draft<boolean>('consentAsked');
