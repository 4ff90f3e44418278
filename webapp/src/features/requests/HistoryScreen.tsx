import { Inbox } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import { POLL_MS, RequestStatus } from '@/flows/Request';
import { moment, money, months } from '@/i18n/format';
import { Loaded } from '@/ui/Loaded';
import { Notice, Outcome } from '@/ui/Notice';

export function HistoryScreen() {
  const { t } = useTranslation(['requests', 'flows']);
  const waiting = borrowerApi.endpoints.requests
    .useQueryState(undefined)
    .data?.requests.some(({ status }) => status === 'unknown');
  return (
    <Loaded query={borrowerApi.useRequestsQuery(undefined, { pollingInterval: waiting ? POLL_MS : 0, refetchOnFocus: true })}>
      {({ requests, unavailable }) => (
        <>
          {unavailable.length > 0 && <Notice tone="warning">{t('partial')}</Notice>}
          {!requests.length && !unavailable.length && <Outcome tone="neutral" icon={Inbox} title={t('none')} />}
          <ul className="plain-list divided">
            {requests.map(({ id, type, status, reference, reason, contractNumber, amount, currency, termMonths, createdAt }) => (
              <li key={id}>
                <div className="spread">
                  <strong>{t(`flows:type.${type}`)}</strong>
                  <RequestStatus status={status} />
                </div>
                <p>
                  {[amount && money(amount, currency), termMonths && months(termMonths), contractNumber]
                    .filter(Boolean)
                    .join(' · ')}
                </p>
                <p className="small muted">{[reference, moment(createdAt)].filter(Boolean).join(' · ')}</p>
                {(reason ?? status === 'unknown') && (
                  <p className="small">{reason ? t('reason', { reason }) : t('flows:result.unknown.next')}</p>
                )}
              </li>
            ))}
          </ul>
        </>
      )}
    </Loaded>
  );
}
