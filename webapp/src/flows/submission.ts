import i18next from 'i18next';
import { borrowerApi } from '@/api/borrower';
import { sha256Hex } from '@/api/client';
import { asFailure, refusal } from '@/api/failure';
import type { Submission } from '@/api/schema.gen';
import { draft } from '@/state/draft';
import { useAppDispatch } from '@/state/hooks';
import { randomId } from '@/state/storage';
import { useQueryParam } from '@/ui/hooks';

/**
 * Sends something under an idempotency key that stays the same for the same content, across double taps and reloads,
 * until the gateway has taken it. Throws if it certainly did not reach the lender, so that the form stays for another try.
 */
export async function submitOnce(content: unknown, send: (key: string) => Promise<Submission>): Promise<Submission> {
  const stored = draft<string>(`key:${sha256Hex(JSON.stringify(content))}`);
  const key = stored.get() ?? randomId();
  stored.set(key);
  const submission = await send(key).catch((error: unknown) => {
    throw asFailure(error).message === 'NO_REPLY' ? refusal(i18next.t('submission.noReply')) : error;
  });
  if (submission.status === 'failed') throw refusal(i18next.t('submission.notSent'));
  stored.set(undefined);
  return submission;
}

/** A borrower's submission. Its id goes into the URL, so that a reload shows the result and not the form. */
export function useSubmission() {
  const dispatch = useAppDispatch();
  const [requestId, setRequestId] = useQueryParam('request');
  async function submit(content: unknown, send: (key: string) => Promise<Submission>) {
    const value = await submitOnce(content, send);
    dispatch(borrowerApi.util.upsertQueryEntries([{ endpointName: 'request', arg: value.id, value }]));
    dispatch(borrowerApi.util.invalidateTags(['Requests']));
    setRequestId(value.id, true);
  }
  return { requestId, submit };
}

export type Submit = ReturnType<typeof useSubmission>['submit'];
