import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { Submission } from '@/api/schema.gen';
import { date, moment, money, months } from '@/i18n/format';
import { Facts } from '@/ui/Lists';
import { Badge } from '@/ui/Notice';
import { isDeliveredMessage, kindOf, outcomeOf } from './outcome';
import { useHasLapsed } from './useSettlement';

/** How often the app asks about a request whose outcome is not known. */
export const POLL_MS = 4000;

export const OUTCOME_TONES = {
  submitted: 'warning',
  unknown: 'neutral',
  failed: 'error',
  approved: 'success',
  rejected: 'error',
  cancelled: 'neutral',
} as const;

/** Apart from RequestStatus, so that the words about settlements load only when one is shown. */
function LapsedBadge() {
  const { t } = useTranslation('settlement');
  return <Badge tone="neutral">{t('status.expired')}</Badge>;
}

export function RequestStatus({ request }: { request: Submission }) {
  const { t } = useTranslation('flows');
  const outcome = outcomeOf(request);
  const lapsed = useHasLapsed(request);
  if (lapsed) return <LapsedBadge />;
  if (request.nextStep) return <Badge tone="warning">{t('step.badge')}</Badge>;
  if (isDeliveredMessage(request)) return <Badge tone="success">{t('status.sent')}</Badge>;
  return <Badge tone={OUTCOME_TONES[outcome]}>{t(`status.${outcome}`)}</Badge>;
}

/** The types that carry the borrower's own words, and have their own next step. */
const WORDED_TYPES = ['payment_promise', 'hardship', 'payment_query', 'contact_message'] as const;

const wordedType = (request: Submission) => WORDED_TYPES.find((worded) => worded === kindOf(request));

export function useNextStep(request: Submission) {
  const { t } = useTranslation('flows');
  const outcome = outcomeOf(request);
  const worded = wordedType(request);
  if (request.nextStep) return t(`step.${request.nextStep.kind}`);
  return worded && outcome === 'submitted' ? t(`next.${worded}`) : t(`result.${outcome}.next`);
}

/** Reads one request, and goes on polling until its outcome is known. */
export function useRequest(id: string) {
  const known = borrowerApi.endpoints.request.useQueryState(id).data?.status !== 'unknown';
  return borrowerApi.useRequestQuery(id, { refetchOnMountOrArgChange: 5, pollingInterval: known ? 0 : POLL_MS });
}

/** What was asked. */
export function RequestFacts({ request }: { request: Submission }) {
  const { t } = useTranslation('flows');
  const { reference, contractNumber, asked, amount, currency, termMonths, settlementDate, paymentDate, createdAt } = request;
  return (
    <Facts
      facts={[
        [t('request.type'), t(`type.${kindOf(request)}`)],
        !!asked && [t(wordedType(request) ? 'request.note' : 'request.asked'), asked],
        !!reference && [t('request.reference'), reference],
        !!contractNumber && [t('contractNumber'), contractNumber],
        !!amount && [t('request.amount'), money(amount, currency)],
        !!termMonths && [t('request.term'), months(termMonths)],
        !!settlementDate && [t('request.settlementDate'), date(settlementDate)],
        !!paymentDate && [t('request.paymentDate'), date(paymentDate)],
        [t('request.sentAt'), moment(createdAt)],
      ]}
    />
  );
}
