import { api, post, put, submitTo, type Keyed } from '@/api/api';
import type { AddressInput, Avatar, ChallengeRef, ContactChangeInput, Places, Submission, Wards } from '@/api/schema.gen';

type Params = Record<string, string>;

export const profileApi = api.injectEndpoints({
  endpoints: (build) => ({
    setAvatar: build.mutation<Avatar, FormData>({ query: put('/profile/avatar'), invalidatesTags: ['Avatar'] }),
    removeAvatar: build.mutation<unknown, undefined>({ query: () => ({ url: '/profile/avatar', method: 'DELETE' }) }),
    checkContact: build.mutation<ChallengeRef, ContactChangeInput>({ query: post('/profile/contact-check') }),
    changeContact: build.mutation<Submission, Keyed<ChallengeRef>>({ query: submitTo('/requests/contact') }),
    changeAddress: build.mutation<Submission, Keyed<AddressInput>>({ query: submitTo('/requests/address') }),
    changeCard: build.mutation<Submission, Keyed<FormData>>({ query: submitTo('/requests/identity-card') }),
    places: build.query<Places, [list: string, params?: Params]>({
      query: ([list, params]) => ({ url: `/addresses/${list}`, params }),
    }),
    wards: build.query<Wards, [list: 'wards' | 'convert', params: Params]>({
      query: ([list, params]) => ({ url: `/addresses/${list}`, params }),
    }),
  }),
});
