import { api, mutation, query } from '@/api/api';
import { call, sending } from '@/api/call';
import type { UsernameInput } from '@/api/schema.gen';
import { draft } from '@/state/draft';

export const loginApi = api.injectEndpoints({
  endpoints: (build) => ({
    login: mutation(build, sending('POST /auth/login')),
    pinLogin: mutation(build, sending('POST /auth/pin-login')),
    forgetDevice: mutation(build, sending('POST /auth/forget-device'), { invalidatesTags: ['Devices'] }),
    quickView: query(build, (username: string) => call('GET /quick-view', { query: { username } }), { keepUnusedDataFor: 0 }),
  }),
});

interface PendingLogin {
  challengeId: string;
  /** The username, masked. */
  masked: string;
  /** The borrower asked us not to remember this device. */
  shared?: boolean;
}

/** A login that still owes its code. */
export const pendingLogin = draft<PendingLogin>('login:pending');

export const LOGIN_FORM = 'login:form';
export const loginForm = draft<UsernameInput>(LOGIN_FORM);
