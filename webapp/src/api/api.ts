import { createApi, type BaseQueryFn, type EndpointBuilder } from '@reduxjs/toolkit/query/react';
import type { State } from '@/state/hooks';
import { passwordOwed, sessionEnded } from '@/state/session';
import { callsInFlight, maintenance } from '@/state/signals';
import type { CallFor } from './call';
import { send, type Call } from './client';
import type { Failure } from './failure';

/** The action to dispatch when a failure means that the session has ended, or that a new password is owed. */
export function sessionNews(failure: Failure | undefined) {
  switch (failure?.message) {
    case 'SESSION_EXPIRED':
      return sessionEnded(failure.details.endedBecause ?? 'timeout');
    case 'LOGGED_OTHER_DEVICE':
      return sessionEnded('otherDevice');
    case 'PASSWORD_DEFAULT':
      return passwordOwed('default');
    case 'PASSWORD_EXPIRED':
      return passwordOwed('expired');
    default:
      return undefined;
  }
}

const baseQuery: BaseQueryFn<Call, unknown, Failure> = async (call, { getState, dispatch }) => {
  const currentToken = () => (getState() as State).session.token;
  const token = currentToken();
  const counted = call.poll ? 0 : 1;
  callsInFlight.set(callsInFlight.get() + counted);
  const outcome = await send(call, token);
  callsInFlight.set(callsInFlight.get() - counted);

  if (outcome.error?.message === 'MAINTENANCE') maintenance.set(true);
  const news = sessionNews(outcome.error);
  // A late reply about a former session must not end the present one.
  if (news && token && token === currentToken()) dispatch(news);
  return outcome;
};

/** `Worded` marks data that depends on the language, and is read again when the language changes. */
const TAGS = ['Worded', 'Requests', 'Consent', 'Devices', 'Avatar', 'Notifications', 'Channels'] as const;
type Tag = (typeof TAGS)[number];

/** Features add their own endpoints, so that those load with them. */
export const api = createApi({
  baseQuery,
  tagTypes: TAGS,
  refetchOnMountOrArgChange: true,
  refetchOnReconnect: true,
  endpoints: () => ({}),
});

type Build = EndpointBuilder<typeof baseQuery, Tag, 'api'>;

/** An endpoint that reads. Its argument and its result are those of the call that it makes. */
export function query<Reply, Arg = undefined>(
  build: Build,
  makeCall: (arg: Arg) => CallFor<Reply>,
  options?: { providesTags?: Tag[]; keepUnusedDataFor?: number },
) {
  return build.query<Reply, Arg>({ query: makeCall, ...options });
}

/** An endpoint that runs only when it is asked to, and whose result is not cached. */
export function mutation<Reply, Arg = undefined>(
  build: Build,
  makeCall: (arg: Arg) => CallFor<Reply>,
  options?: { invalidatesTags?: Tag[] | ((reply: unknown, failure: Failure | undefined) => Tag[]) },
) {
  return build.mutation<Reply, Arg>({ query: makeCall, ...options });
}
