import { useEffect, useState } from 'react';

const POLL_MS = 1500;
const changes = new EventTarget();

/** Calls a QA route. A file goes as it is, and anything else as JSON. A refusal throws its reason. */
export async function qa<Reply>(method: string, path: string, body?: unknown): Promise<Reply> {
  const raw = body instanceof Blob;
  const response = await fetch('/qa' + path, {
    method,
    headers: { 'Content-Type': raw ? 'application/yaml' : 'application/json' },
    body: raw ? body : JSON.stringify(body),
  });
  const reply = (await response.json().catch(() => ({}))) as Reply & { reason?: string };
  if (method !== 'GET') changes.dispatchEvent(new Event('change'));
  if (!response.ok) throw new Error(reply.reason ?? `The mocks answered ${response.status}.`);
  return reply;
}

/** Keeps a QA route's reply fresh: on a timer, and after each change made here. */
export function useLive<Reply>(path: string): { data?: Reply; error?: string } {
  const [state, setState] = useState<{ path: string; data?: Reply; error?: string }>({ path });
  useEffect(() => {
    let latest = 0;
    const load = () => {
      const turn = ++latest;
      const show = (result: { data?: Reply; error?: string }) => turn === latest && setState({ path, ...result });
      qa<Reply>('GET', path).then(
        (data) => show({ data }),
        (error: Error) => show({ error: error.message }),
      );
    };
    load();
    const timer = setInterval(() => document.hidden || load(), POLL_MS);
    changes.addEventListener('change', load);
    return () => {
      latest = -1;
      clearInterval(timer);
      changes.removeEventListener('change', load);
    };
  }, [path]);
  return state.path === path ? state : {};
}

export const SYSTEMS = ['loan', 'crm', 'consent', 'messaging'];

export const dong = (amount?: number | null) => (amount == null ? '–' : amount.toLocaleString('vi-VN') + ' ₫');
export const timeOfDay = (moment: string) => new Date(moment).toLocaleTimeString('en-GB');
export const dateAndTime = (moment: string) => new Date(moment).toLocaleString('en-GB');
export const query = (values: Record<string, string>) => '?' + new URLSearchParams(values).toString();
