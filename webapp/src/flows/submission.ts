import { skipToken } from '@reduxjs/toolkit/query';
import i18next from 'i18next';
import { startTransition, useEffect, useEffectEvent, useState } from 'react';
import { useLocation } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import { asFailure, refusal } from '@/api/failure';
import type { Submission } from '@/api/schema.gen';
import { randomId, sha256Hex } from '@/state/crypto';
import { draft, endFlow } from '@/state/draft';
import { useAppDispatch } from '@/state/hooks';
import { useQueryParam } from '@/ui/hooks';
import { withConfirmation } from './confirmation';
import { outcomeOf } from './outcome';

/** A request whose idempotency key is still needed. */
interface Attempt {
  key: string;
  /** A hash of what was sent. Other content needs another key. */
  content: string;
  /** The gateway's name for it, once a reply has given one. */
  id?: string;
  /** The borrower was told that it did not arrive, so the key serves only to send it again. */
  toldFailed?: boolean;
}

type KeptAttempt = ReturnType<typeof draft<Attempt>>;
type Send = (key: string) => Promise<Submission>;

const hashOf = (content: unknown) => sha256Hex(JSON.stringify(content));

/** Throws unless the request has reached the lender, or may have, so that the form stays for another try. */
async function sendUnderKey(kept: KeptAttempt, content: string, send: Send): Promise<Submission> {
  const earlier = kept.get();
  const repeated = earlier?.content === content;
  const attempt = { key: repeated ? earlier.key : randomId(), content };
  kept.set(attempt);
  const submission = await send(attempt.key).catch((error: unknown) => {
    const { message, status } = asFailure(error);
    if (message === 'NO_REPLY') throw refusal(i18next.t('submission.noReply'));
    if (message === 'NOT_APPROVED') {
      kept.set(undefined);
    } else if (status < 500) {
      // This refusal says nothing about an earlier send, whose outcome may still have to be shown.
      kept.set(earlier);
    }
    throw error;
  });
  if (submission.status === 'failed') {
    kept.set({ ...attempt, toldFailed: true });
    throw refusal(i18next.t('submission.notSent'));
  }
  kept.set({ ...attempt, id: submission.id });
  return submission;
}

/**
 * A submission whose outcome cannot be looked up later, such as a visitor's message.
 * The same content keeps its key until it has arrived.
 */
export async function submitOnce(content: unknown, send: Send): Promise<Submission> {
  const hash = hashOf(content);
  const kept = draft<Attempt>(`key:${hash}`);
  const submission = await sendUnderKey(kept, hash, send);
  if (submission.status !== 'unknown') kept.set(undefined);
  return submission;
}

interface Options {
  /** What the request is about, where one screen serves several, such as a contract. */
  subject?: string;
  /** The flow whose drafts end once the request has arrived. */
  flow?: string;
}

/**
 * A borrower's submission. Its id goes into the URL, so that a reload shows the result and not the form.
 * Its key is kept until the outcome has been shown. A screen that opens with one is `checking` what became of it.
 */
export function useSubmission({ subject = '', flow }: Options = {}) {
  const dispatch = useAppDispatch();
  const kept = draft<Attempt>(`key:${useLocation().pathname}:${subject}`);
  const [requestId, setRequestId] = useQueryParam('request');

  function show(value: Submission) {
    dispatch(borrowerApi.util.upsertQueryEntries([{ endpointName: 'request', arg: value.id, value }]));
    dispatch(borrowerApi.util.invalidateTags(['Requests']));
    setRequestId(value.id, true);
  }

  async function submit(content: unknown, send: Send) {
    show(await sendUnderKey(kept, hashOf(content), (key) => withConfirmation(() => send(key))));
  }

  const checking = useUntoldOutcome(requestId ? undefined : kept, show);
  useEndOfAttempt(kept, requestId, flow);
  return { requestId, checking, submit };
}

export type Submit = ReturnType<typeof useSubmission>['submit'];

/** Looks up a request that this screen sent before it was reloaded or left. If that fails, sending again is still safe. */
function useUntoldOutcome(kept: KeptAttempt | undefined, show: (found: Submission) => void): boolean {
  const [untold] = useState(() => kept?.get());
  const key = untold && !untold.toldFailed ? untold.key : undefined;
  const [answered, setAnswered] = useState(false);
  const { data, isFetching, isError } = borrowerApi.useRequestByKeyQuery(key && !answered ? key : skipToken);
  const onAnswer = useEffectEvent((found: Submission | undefined) => {
    if (found && untold) {
      kept?.set({ ...untold, id: found.id });
      show(found);
    }
    // The router changes the address in a transition. Joining it keeps the form from showing in between.
    startTransition(() => setAnswered(true));
  });
  useEffect(() => {
    if (!answered && !isFetching && (data || isError)) onAnswer(data);
  }, [answered, isFetching, data, isError]);
  return !!key && !answered;
}

/** Lets the key go once its request's outcome is on the screen. */
function useEndOfAttempt(kept: KeptAttempt, shownId: string, flow: string | undefined) {
  const shown = borrowerApi.endpoints.request.useQueryState(shownId).currentData;
  const onShown = useEffectEvent((request: Submission) => {
    const attempt = kept.get();
    const outcome = outcomeOf(request);
    if (attempt?.id !== request.id || outcome === 'unknown') return;
    if (outcome === 'failed') return kept.set({ ...attempt, toldFailed: true });
    kept.set(undefined);
    if (flow) endFlow(flow);
  });
  useEffect(() => {
    if (shown) onShown(shown);
  }, [shown]);
}
