import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { RequestType, Submission } from '@/api/schema.gen';
import { moment, money } from '@/i18n/format';
import { LinkButton } from '@/ui/Button';
import { Facts } from '@/ui/Lists';
import { Loaded } from '@/ui/Loaded';
import { Badge, Notice, Outcome } from '@/ui/Notice';

/** How often a request whose outcome is not known is asked after. */
export const POLL_MS = 4000;

const TONES = { submitted: 'warning', unknown: 'neutral', failed: 'error', approved: 'success', rejected: 'error' } as const;

export function RequestStatus({ status }: Pick<Submission, 'status'>) {
  const { t } = useTranslation('flows');
  return <Badge tone={TONES[status]}>{t(`status.${status}`)}</Badge>;
}

export function RequestResult({ id }: { id: string }) {
  const { t } = useTranslation('flows');
  const known = borrowerApi.endpoints.request.useQueryState(id).data?.status !== 'unknown';
  const query = borrowerApi.useRequestQuery(id, { refetchOnMountOrArgChange: 5, pollingInterval: known ? 0 : POLL_MS });
  return (
    <Loaded query={query}>
      {({ status, type, reference, reason, contractNumber, amount, currency, createdAt }) => (
        <Outcome
          tone={status === 'submitted' ? 'success' : TONES[status]}
          title={t(`result.${status}`)}
          text={reason ?? t(`result.${status}.next`)}
        >
          <Facts
            facts={[
              [t('request.type'), t(`type.${type}`)],
              !!reference && [t('request.reference'), reference],
              !!contractNumber && [t('contractNumber'), contractNumber],
              !!amount && [t('request.amount'), money(amount, currency)],
              [t('request.sentAt'), moment(createdAt)],
            ]}
          />
          {type === 'settlement' && status === 'submitted' && <Notice>{t('result.settlement')}</Notice>}
          <LinkButton to="/customer/requests">{t('request.history')}</LinkButton>
          <LinkButton kind="quiet" to="/customer">
            {t('request.home')}
          </LinkButton>
        </Outcome>
      )}
    </Loaded>
  );
}

/** Says early that a request of this kind would be refused. The gateway has the last word. */
export function PendingNotice({ type, contractNumber }: { type: RequestType; contractNumber?: string }) {
  const { t } = useTranslation('flows');
  const blocks = (request: Submission) =>
    request.type === type &&
    ['submitted', 'unknown'].includes(request.status) &&
    (!contractNumber || request.contractNumber === contractNumber);
  return borrowerApi.useRequestsQuery(undefined).data?.requests.some(blocks) ? (
    <Notice tone="warning">{t('request.pending')}</Notice>
  ) : null;
}
