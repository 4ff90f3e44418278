import axios, { type AxiosResponse } from 'axios';
import i18next from 'i18next';
import { randomId, sha256Hex } from '@/state/crypto';
import { deviceStorage } from '@/state/storage';
import type { Failure } from './failure';
import type { Failure as FailureEnvelope } from './schema.gen';
import { site } from './site';

export interface Call {
  url: string;
  method: string;
  params?: Record<string, string | number | undefined>;
  data?: unknown;
  /** The Idempotency-Key of a submission. */
  key?: string;
  /** Polling is not activity: it keeps no session alive and shows no loader. */
  poll?: boolean;
  file?: boolean;
}

export interface Download {
  name: string;
  url: string;
}

type Outcome = { data: unknown; error?: undefined } | { error: Failure; data?: undefined };

const storedId = deviceStorage.get('deviceId');
export const isNewDevice = !storedId;
export const deviceId = storedId ?? randomId();
deviceStorage.set('deviceId', deviceId);

// The gateway sets no XSRF cookie. Looking for one would hold each call until the page is idle.
const http = axios.create({ baseURL: '/api', validateStatus: () => true, withXSRFToken: false });

const CALL_TIMEOUT_MS = 50_000;
/** An upload may wait for its turn, and then has two minutes to arrive. */
const UPLOAD_TIMEOUT_MS = 180_000;

/** How far the server's clock is ahead of this phone's. */
let skewMs = 0;

function headers(call: Call, token: string | null) {
  const time = new Date(Date.now() + skewMs).toISOString();
  return {
    'Accept-Language': i18next.language,
    'DEVICE-ID': deviceId,
    'CLI-TOKEN': site.clientToken,
    'TIME-RQ': time,
    'APP-TOKEN': sha256Hex(`${deviceId}|${site.clientToken}|${time}`),
    Authorization: token ? `Bearer ${token}` : undefined,
    'Idempotency-Key': call.key,
    'Sovay-Poll': call.poll ? '1' : undefined,
  };
}

/** The status is 0 even when a proxy answered, because its 404 or 400 says nothing about the borrower's data or session. */
const noReply = (description: string) => ({ error: { status: 0, message: 'NO_REPLY', description, details: {} } });

async function read(response: AxiosResponse<unknown>): Promise<Outcome> {
  let body = response.data;
  if (body instanceof Blob) {
    const name = /filename="?([^";]+)/.exec(String(response.headers['content-disposition']))?.[1];
    if (name) return { data: { name, url: URL.createObjectURL(body) } satisfies Download };
    body = body.type.includes('json') ? JSON.parse(await body.text()) : null;
  }
  if (typeof body !== 'object' || body === null || !('result_code' in body)) {
    // Something in front of the gateway answered, such as a proxy.
    return noReply(i18next.t('error.gateway', { status: response.status }));
  }
  const envelope = body as FailureEnvelope;
  if (body.result_code === 0) return { data: envelope.data };
  return {
    error: {
      status: envelope.status,
      message: envelope.message,
      description: envelope.result_description,
      details: envelope.data ?? {},
    },
  };
}

async function sendOnce(call: Call, token: string | null): Promise<Outcome> {
  const { url, method, params, data } = call;
  const timeout = data instanceof FormData ? UPLOAD_TIMEOUT_MS : CALL_TIMEOUT_MS;
  const responseType = call.file ? 'blob' : 'json';
  try {
    const response = await http.request({ url, method, params, data, timeout, responseType, headers: headers(call, token) });
    return await read(response);
  } catch {
    return noReply(i18next.t('error.network'));
  }
}

/** Makes a call, and repeats it with a corrected clock if this phone's is wrong. */
export async function send(call: Call, token: string | null): Promise<Outcome> {
  const outcome = await sendOnce(call, token);
  const serverTime = outcome.error?.message === 'CLOCK_SKEW' && outcome.error.details.serverTime;
  if (!serverTime) return outcome;
  skewMs = Date.parse(serverTime) - Date.now();
  return sendOnce(call, token);
}
