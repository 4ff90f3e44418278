import { api } from '@/api/api';
import { call } from '@/api/call';
import { isNewDevice, send } from '@/api/client';
import type { User } from '@/api/schema.gen';
import { deviceStorage } from '@/state/storage';
import { closeEarlyPin, closeEarlyPinIfUnclaimed, notePinCount, notePinOf } from './earlyPin';

/** Marks a device on which nobody is remembered. app/early.ts shows the gateway's password form only there. */
const KNOWS_NOBODY_KEY = 'knowsNobody';
export const knowsNobody = () => !!deviceStorage.get(KNOWS_NOBODY_KEY);
if (isNewDevice) deviceStorage.set(KNOWS_NOBODY_KEY, 'yes');

const LIST_ACCOUNTS = call('GET /auth/device', { poll: true });
type Remembered = NonNullable<typeof LIST_ACCOUNTS.reply>;

/** This call is made outside the API's cache, which the end of a lapsed session would empty. It serves once. */
let askedAhead: ReturnType<typeof send> | undefined;

export function askForAccountsAhead() {
  askedAhead = send(LIST_ACCOUNTS, null);
  void askedAhead.then(({ error }) => (error ? closeEarlyPin() : closeEarlyPinIfUnclaimed()));
}

/** A borrower who is logged in may change whom the device remembers. */
export function dropDeviceGuesses(user: User | null) {
  askedAhead = undefined;
  closeEarlyPin();
  notePinOf(user);
  if (knowsNobody()) deviceStorage.set(KNOWS_NOBODY_KEY, null);
}

export const deviceApi = api.injectEndpoints({
  endpoints: (build) => ({
    deviceAccounts: build.query<Remembered, undefined>({
      async queryFn(_argument, _api, _options, baseQuery) {
        const ahead = await askedAhead;
        askedAhead = undefined;
        const { data, error } = ahead?.data ? ahead : await baseQuery(LIST_ACCOUNTS);
        if (error) return { error };
        const remembered = data as Remembered;
        deviceStorage.set(KNOWS_NOBODY_KEY, remembered.accounts.length ? null : 'yes');
        notePinCount(remembered.accounts.filter((account) => account.hasPin).length);
        return { data: remembered };
      },
      providesTags: ['Devices'],
    }),
  }),
});
