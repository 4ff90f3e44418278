import { useEffect, useEffectEvent, useMemo, useState } from 'react';
import { api, query } from '@/api/api';
import { call } from '@/api/call';
import type { Payment, ReceivedPayment, Repayment } from '@/api/schema.gen';
import { draft } from '@/state/draft';

/** The gateway reads the core at most every five seconds, so a payment shows within eight. */
const POLL_MS = 3000;
/** Long enough for a visit to the bank's app, during which a phone may reload this page. */
const KNOWN_LIFETIME_MS = 30 * 60_000;

const { useWatchQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    watch: query(build, (contract: string) => call('GET /loans/{contract}/payment-watch', { path: { contract }, poll: true }), {
      keepUnusedDataFor: 0,
    }),
  }),
});

const idsOf = (payments: Payment[]) => payments.map(({ id }) => id);

/**
 * The payments in the first list that need no receipt. That is all of them, unless the newest is the posting of
 * money that was received while the core was closed.
 */
function earlierPayments(payments: Payment[], awaited: ReceivedPayment | undefined) {
  const posted = awaited && payments[0]?.amount === awaited.amount;
  return idsOf(posted ? payments.slice(1) : payments);
}

/** What has been paid or received since the borrower came to pay. It calls `refresh` when that outdates the repayment. */
export function usePaymentWatch(repayment: Repayment, refresh: () => unknown) {
  const contract = repayment.loan.contractNumber;
  const { currentData: news } = useWatchQuery(contract, {
    pollingInterval: POLL_MS,
    skipPollingIfUnfocused: true,
    refetchOnFocus: true,
  });
  const stored = useMemo(() => draft<string[]>(`pay:known ${contract}`, KNOWN_LIFETIME_MS), [contract]);
  const [known, setKnown] = useState(stored.get);
  const [listed, setListed] = useState<Payment[]>();
  const received = news?.received ?? repayment.received;

  if (news?.current && news.payments !== listed) setListed(news.payments);
  const postedOnReopening = repayment.stale && !news?.received ? repayment.received : undefined;
  if (listed && !known) setKnown(earlierPayments(listed, postedOnReopening));
  useEffect(() => {
    if (known) stored.set(known);
  }, [stored, known]);

  const paid = known && listed ? listed.filter(({ id, reversed }) => !reversed && !known.includes(id)) : [];
  const paidIds = idsOf(paid).join();
  // A receipt that has been seen does not greet the next visit. A reload runs no clean-up, and so keeps it.
  useEffect(() => {
    if (!paidIds) return;
    if (known) stored.set(known);
    return () => stored.set(undefined);
  }, [stored, known, paidIds]);

  const reopened = repayment.stale && !!news?.current;
  const noticed = !!news && news.received?.amount !== repayment.received?.amount;
  const onOutdated = useEffectEvent(refresh);
  useEffect(() => {
    if (paidIds || reopened || noticed) void onOutdated();
  }, [paidIds, reopened, noticed]);

  return { paid, received, dismiss: () => setKnown(idsOf(listed ?? [])) };
}
