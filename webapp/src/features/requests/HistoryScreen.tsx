import './requests.css';
import { Inbox, LifeBuoy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import type { Submission } from '@/api/schema.gen';
import { Loaded } from '@/flows/Loaded';
import { kindOf } from '@/flows/outcome';
import { requestPath } from '@/flows/paths';
import { POLL_MS, RequestStatus } from '@/flows/Request';
import { SettlementCard } from '@/flows/Settlement';
import { date, moment, money, months } from '@/i18n/format';
import { LinkRow } from '@/ui/Lists';
import { Notice, Outcome } from '@/ui/Notice';

export function HistoryScreen() {
  const { t } = useTranslation('requests');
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
            {requests.map((request) => (
              <RequestLine key={request.id} request={request} />
            ))}
          </ul>
          <LinkRow icon={LifeBuoy} label={t('paymentHelp')} to="/customer/payment-help" />
        </>
      )}
    </Loaded>
  );
}

function RequestLine({ request }: { request: Submission }) {
  const { t } = useTranslation(['requests', 'flows']);
  const { status, reference, reason, contractNumber, asked, amount, currency, termMonths, settlementDate, createdAt } = request;
  const details = [
    asked,
    amount && money(amount, currency),
    termMonths && months(termMonths),
    settlementDate && t('settleOn', { date: date(settlementDate) }),
    request.paymentDate && t('settleOn', { date: date(request.paymentDate) }),
    contractNumber,
  ];
  return (
    <li>
      <div className="badged">
        <Link className="request-link" to={requestPath(request.id)}>
          {t(`flows:type.${kindOf(request)}`)}
        </Link>
        <RequestStatus request={request} />
      </div>
      <p>{details.filter(Boolean).join(' · ')}</p>
      <p className="small muted">{[reference, moment(createdAt)].filter(Boolean).join(' · ')}</p>
      {reason && <p className="small">{t('reason', { reason })}</p>}
      {status === 'unknown' && <p className="small">{t('flows:result.unknown.next')}</p>}
      {settlementDate && <SettlementCard contract={contractNumber} requestId={request.id} />}
    </li>
  );
}
