import './Settlement.css';
import { QrCode, RefreshCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { renderSVG } from 'uqr';
import { api, query } from '@/api/api';
import { borrowerApi } from '@/api/borrower';
import { call } from '@/api/call';
import type { Settlement } from '@/api/schema.gen';
import { date, money } from '@/i18n/format';
import { LinkButton } from '@/ui/Button';
import { Facts } from '@/ui/Lists';
import { Badge, Notice } from '@/ui/Notice';
import { AmountDue, type AmountProps } from './AmountDue';
import { Skeleton } from './Loaded';
import { loanPath, settlementPath } from './paths';
import { covers } from './Received';
import { useIsSettling, useSettlement } from './useSettlement';

const { useSettlementQrQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    // The total is in the argument so that a new one asks for a new code.
    settlementQr: query(
      build,
      ({ contract }: { contract: string; total: number }) =>
        call('GET /loans/{contract}/payment-qr', { path: { contract }, query: { for: 'settlement' }, poll: true }),
      { keepUnusedDataFor: 0 },
    ),
  }),
});

interface Props {
  contract: string | undefined;
  /** The request that the card stands beside. The card then has no heading, and shows only if that is the latest settlement. */
  requestId?: string;
  /** Leaves the QR code to the Pay screen. */
  brief?: boolean;
}

/** The date and total of a loan's settlement, and the way to pay it or to ask anew. Other loans show nothing. */
export function SettlementCard({ contract, requestId, brief }: Props) {
  const settlement = useSettlement(contract);
  if (!settlement || (requestId && settlement.requestId !== requestId)) return null;
  if (settlement.loanClosed) return requestId ? <PaidSettlement settlement={settlement} /> : null;
  return <OpenSettlement settlement={settlement} withHeading={!requestId} brief={brief} />;
}

/** What a running loan asks for, and the way to pay. While it is being settled, an instalment that is not yet due is left out. */
export function SettlementOrAmountDue({ loan, stale, asOf, brief }: Omit<AmountProps, 'action'> & { brief?: boolean }) {
  const { t } = useTranslation('loans');
  const settling = useIsSettling([loan.contractNumber]);
  if (settling === undefined) return <Skeleton />;
  const onlySettlement = settling && loan.amountDue === 0 && !loan.received;
  const payingIsMainAction = !settling && !covers(loan.received, loan.payable?.amount);
  const pay = (
    <LinkButton kind={payingIsMainAction ? 'primary' : 'secondary'} icon={QrCode} to={loanPath('payment', loan.contractNumber)}>
      {t('pay')}
    </LinkButton>
  );
  return (
    <>
      <SettlementCard contract={loan.contractNumber} brief={brief} />
      {onlySettlement ? pay : <AmountDue loan={loan} stale={stale} asOf={asOf} action={pay} />}
    </>
  );
}

function PaidSettlement({ settlement }: { settlement: Settlement }) {
  const { t } = useTranslation('settlement');
  return (
    <div className="stack-tight">
      <Notice tone="success">{t('closed')}</Notice>
      <LinkButton kind="secondary" to={loanPath('loan-detail', settlement.contractNumber)}>
        {t('toLoan')}
      </LinkButton>
    </div>
  );
}

function OpenSettlement({ settlement, withHeading, brief }: { settlement: Settlement; withHeading: boolean; brief?: boolean }) {
  const { t } = useTranslation('settlement');
  const { contractNumber, total, currency, expired } = settlement;
  const { currentData: listed, isLoading } = borrowerApi.useLoansQuery(undefined, { refetchOnFocus: true });
  if (isLoading) return <Skeleton />;
  // Money that arrived on the date may be posted after it, so it outranks an expiry.
  const paid = covers(listed?.loans.find((loan) => loan.contractNumber === contractNumber)?.received, total);
  const status = expired && !paid ? 'expired' : settlement.status;
  const day = date(settlement.date);
  return (
    <section className="settlement stack-tight" aria-label={t('title')}>
      {withHeading && (
        <div className="badged">
          <strong>{t('title')}</strong>
          <Badge tone={status === 'approved' ? 'success' : 'warning'}>{t(`status.${status}`)}</Badge>
        </div>
      )}
      {withHeading && status !== 'expired' && <Facts facts={[[t('date'), day]]} total={[t('total'), money(total, currency)]} />}
      {paid && <p>{t('received')}</p>}
      {status === 'expired' && <ExpiredSettlement settlement={settlement} />}
      {!paid && !expired && (
        <>
          {!brief && <SettlementQr settlement={settlement} />}
          <p className="small">{t('how', { date: day })}</p>
          <LinkButton icon={QrCode} to={`${loanPath('payment', contractNumber)}?for=settlement`}>
            {t('pay')}
          </LinkButton>
        </>
      )}
    </section>
  );
}

/** Says why the total no longer holds, and offers a new quote. */
export function ExpiredSettlement({ settlement }: { settlement: Settlement }) {
  const { t } = useTranslation('settlement');
  return (
    <>
      <Notice tone="warning">{settlement.totalChanged ? t('changed') : t('expired', { date: date(settlement.date) })}</Notice>
      <LinkButton kind="secondary" icon={RefreshCw} to={settlementPath(settlement.contractNumber)}>
        {t('newQuote')}
      </LinkButton>
    </>
  );
}

/** Shows nothing unless the code is for the total on the screen. The Pay screen has the other ways to pay. */
function SettlementQr({ settlement: { contractNumber: contract, total, currency } }: { settlement: Settlement }) {
  const { t } = useTranslation('settlement');
  const { currentData: qr, isError } = useSettlementQrQuery({ contract, total }, { refetchOnFocus: true });
  if (isError || qr?.amount !== total) return null;
  const amount = money(total, currency);
  const picture = `data:image/svg+xml,${encodeURIComponent(renderSVG(qr.payload, { ecc: 'M', border: 4 }))}`;
  return (
    <>
      <img src={picture} alt={t('qr', { amount })} />
      <strong className="centred">{amount}</strong>
    </>
  );
}
