import { createApi, type BaseQueryFn } from '@reduxjs/toolkit/query/react';
import type { State } from '@/state/hooks';
import { passwordOwed, sessionEnded } from '@/state/session';
import { callsInFlight, maintenance } from '@/state/signals';
import { send, type Call } from './client';
import type { Failure } from './failure';

const REACTIONS = new Map<string, ReturnType<typeof sessionEnded | typeof passwordOwed>>([
  ['SESSION_EXPIRED', sessionEnded('timeout')],
  ['LOGGED_OTHER_DEVICE', sessionEnded('otherDevice')],
  ['PASSWORD_DEFAULT', passwordOwed('default')],
  ['PASSWORD_EXPIRED', passwordOwed('expired')],
]);

const baseQuery: BaseQueryFn<Call | string, unknown, Failure> = async (request, { getState, dispatch }) => {
  const call: Call = typeof request === 'string' ? { url: request } : request;
  const currentToken = () => (getState() as State).session.token;
  const token = currentToken();
  const shown = call.poll ? 0 : 1;
  callsInFlight.set(callsInFlight.get() + shown);
  const outcome = await send(call, token);
  callsInFlight.set(callsInFlight.get() - shown);

  if (outcome.error?.message === 'MAINTENANCE') maintenance.set(true);
  const reaction = REACTIONS.get(outcome.error?.message ?? '');
  // A late reply about a former session must not end the present one.
  if (reaction && token && token === currentToken()) dispatch(reaction);
  return outcome;
};

/** Features add their own endpoints, so that those load with them. `Worded` marks data that depends on the language. */
export const api = createApi({
  baseQuery,
  tagTypes: ['Worded', 'Requests', 'Consent', 'Devices', 'Avatar', 'Notifications', 'Channels'],
  refetchOnMountOrArgChange: true,
  refetchOnReconnect: true,
  endpoints: () => ({}),
});

export const post =
  (url: string) =>
  (data: unknown): Call => ({ url, method: 'POST', data });
export const put =
  (url: string) =>
  (data: unknown): Call => ({ url, method: 'PUT', data });

/** A submission's body, with its idempotency key. */
export interface Keyed<Body> {
  key: string;
  body: Body;
}

export const submitTo =
  (url: string) =>
  ({ key, body }: Keyed<unknown>): Call => ({ url, method: 'POST', data: body, key });
