import { api, post } from '@/api/api';
import type { IdentityInput, RegistrationCheck, RegistrationInput, UsernameInput } from '@/api/schema.gen';
import { draft } from '@/state/draft';

export const registrationApi = api.injectEndpoints({
  endpoints: (build) => ({
    checkRegistration: build.mutation<RegistrationCheck, IdentityInput>({ query: post('/registration/check') }),
    usernameFree: build.query<unknown, string>({
      query: (username) => ({ ...post('/registration/username')({ username }), poll: true }),
    }),
    register: build.mutation<UsernameInput, RegistrationInput>({ query: post('/registration') }),
  }),
});

export const checked = draft<RegistrationCheck>('registrationCheck');
/** The login form's draft, which a new username fills in. */
export const registered = draft<UsernameInput>('login');
