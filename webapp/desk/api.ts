import {
  createApi,
  fetchBaseQuery,
  type BaseQueryFn,
  type FetchArgs,
  type FetchBaseQueryError,
} from '@reduxjs/toolkit/query/react';
import i18next from 'i18next';
import type { Failure } from '@/api/failure';
import { accessToken } from './login';
import type {
  SupportAccount,
  SupportAgent,
  SupportEvent,
  SupportMaintenance,
  SupportMaintenanceChange,
  SupportMatch,
  SupportProblem,
  SupportRequest,
  SupportResolution,
  SupportSearch,
} from './schema.gen';

export type AccountAction = 'unlock' | 'lock' | 'reset-password' | 'remove-devices' | 'export' | 'erase';

const send = fetchBaseQuery({
  baseUrl: '/api',
  timeout: 30_000,
  async prepareHeaders(headers) {
    headers.set('Accept-Language', i18next.language);
    headers.set('Authorization', `Bearer ${(await accessToken()) ?? ''}`);
  },
});

function failureOf(error: FetchBaseQueryError): Failure {
  const problem = error.data as Partial<SupportProblem> | undefined;
  if (typeof error.status !== 'number' || !problem?.code || !problem.message) {
    return { status: 0, message: 'NO_REPLY', description: i18next.t('noReply', { ns: 'desk' }), details: {} };
  }
  return { status: error.status, message: problem.code, description: problem.message, details: { fields: problem.fields } };
}

const baseQuery: BaseQueryFn<string | FetchArgs, unknown, Failure> = async (request, call, options) => {
  const { data, error } = await send(request, call, options);
  if (!error) return { data };
  // Asking again who is logged in takes the desk to its login page.
  if (error.status === 401 && call.endpoint !== 'me') call.dispatch(api.util.invalidateTags(['Agent']));
  return { error: failureOf(error) };
};

const accountPath = (cuid: string) => `/accounts/${encodeURIComponent(cuid)}`;

export const api = createApi({
  baseQuery,
  // Nothing is shown from memory: the gateway records each time that staff read an account.
  keepUnusedDataFor: 0,
  refetchOnMountOrArgChange: true,
  tagTypes: ['Agent', 'Account', 'Requests', 'Maintenance'],
  endpoints: (build) => ({
    me: build.query<SupportAgent, void>({ query: () => '/me', providesTags: ['Agent'] }),
    search: build.mutation<SupportMatch[], SupportSearch>({
      query: (body) => ({ url: '/accounts/search', method: 'POST', body }),
    }),
    account: build.query<SupportAccount, string>({ query: accountPath, providesTags: ['Account'] }),
    events: build.query<SupportEvent[], string>({ query: (cuid) => `${accountPath(cuid)}/events`, providesTags: ['Account'] }),
    // A failed action reloads the account too: its reply may only have been lost.
    act: build.mutation<unknown, { cuid: string; action: AccountAction; reason: string }>({
      query: ({ cuid, action, reason }) => ({ url: `${accountPath(cuid)}/${action}`, method: 'POST', body: { reason } }),
      invalidatesTags: ['Account'],
    }),
    unknownRequests: build.query<SupportRequest[], void>({ query: () => '/requests/unknown', providesTags: ['Requests'] }),
    resolve: build.mutation<unknown, SupportResolution & { id: string }>({
      query: ({ id, ...body }) => ({ url: `/requests/${encodeURIComponent(id)}/resolve`, method: 'POST', body }),
      invalidatesTags: ['Requests'],
    }),
    maintenance: build.query<SupportMaintenance, void>({ query: () => '/maintenance', providesTags: ['Maintenance'] }),
    setMaintenance: build.mutation<SupportMaintenance, SupportMaintenanceChange>({
      query: (body) => ({ url: '/maintenance', method: 'PUT', body }),
      invalidatesTags: ['Maintenance'],
    }),
  }),
});
