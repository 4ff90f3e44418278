import { api } from '@/api/api';
import { call } from '@/api/call';
import { send } from '@/api/client';
import type { User } from '@/api/schema.gen';
import { noteAccounts, noteBorrower } from './deviceGuess';
import { closeEarlyPin, closeEarlyPinIfUnclaimed } from './earlyPin';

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
  noteBorrower(user);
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
        noteAccounts(remembered.accounts);
        return { data: remembered };
      },
      providesTags: ['Devices'],
    }),
  }),
});
