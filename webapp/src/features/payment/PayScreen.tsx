import './payment.css';
import { useState, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { api, query } from '@/api/api';
import { call } from '@/api/call';
import type { Loan, Repayment } from '@/api/schema.gen';
import { AmountDue } from '@/flows/AmountDue';
import { Loaded, StaleNotice } from '@/flows/Loaded';
import { isPaidOff, isRunning, LoanHeading } from '@/flows/Loan';
import { LoanPicker } from '@/flows/LoanPicker';
import { loanPath } from '@/flows/paths';
import { Receipt } from '@/flows/Receipt';
import { covers, Received } from '@/flows/Received';
import { isUnfinished, Unfinished } from '@/flows/Unfinished';
import { CUSTOMER_HOME } from '@/state/landing';
import { Button, LinkButton } from '@/ui/Button';
import { Notice, Outcome } from '@/ui/Notice';
import { choicesOf } from './choices';
import { usePaymentWatch } from './watch';
import { WaysToPay } from './WaysToPay';

const { useRepaymentQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    repayment: query(build, (contract: string) => call('GET /loans/{contract}/repayment', { path: { contract } }), {
      providesTags: ['Worded'],
      // An amount from an earlier visit may have been paid since.
      keepUnusedDataFor: 0,
    }),
  }),
});

export function PayPickerScreen() {
  return <LoanPicker pathOf={(contract) => loanPath('payment', contract)} />;
}

export function PayScreen() {
  const { contract = '' } = useParams();
  const repaymentQuery = useRepaymentQuery(contract, { refetchOnFocus: true });
  const upToDate = !repaymentQuery.isFetching && !repaymentQuery.isError;
  return (
    <Loaded query={repaymentQuery}>
      {(repayment) => <Pay key={contract} repayment={repayment} refresh={repaymentQuery.refetch} upToDate={upToDate} />}
    </Loaded>
  );
}

interface Props {
  repayment: Repayment;
  refresh: () => unknown;
  upToDate: boolean;
}

/** Asks for money until it arrives, and then says that it has. */
function Pay({ repayment, refresh, upToDate }: Props) {
  const { t } = useTranslation(['pay', 'loans']);
  const { loan } = repayment;
  const { paid, received, dismiss } = usePaymentWatch(repayment, refresh);
  // The received amount at which the borrower chose to pay more. If more money arrives, they are told again.
  const [acknowledged, setAcknowledged] = useState<number>();

  if (paid.length) {
    return (
      <Arrived loan={loan} onPayMore={dismiss}>
        {paid.map((payment) => (
          <Receipt key={payment.id} contract={loan.contractNumber} currency={loan.currency} payment={payment} />
        ))}
        {upToDate && repayment.received && <Received received={repayment.received} currency={loan.currency} />}
        {!repayment.received && upToDate && !repayment.stale && <WhatIsLeft loan={loan} />}
      </Arrived>
    );
  }
  if (!isRunning(loan)) {
    return (
      <div className="card stack">
        <LoanHeading loan={loan} />
        {isUnfinished(loan) ? <Unfinished loan={loan} /> : <Outcome tone="neutral" title={t('loans:nothingDue')} />}
      </div>
    );
  }
  if (received && received.amount !== acknowledged && covers(received, choicesOf(repayment)[0]?.amount)) {
    return (
      <Arrived loan={loan} onPayMore={() => setAcknowledged(received.amount)}>
        <LoanHeading loan={loan} />
        <Received received={received} currency={loan.currency} />
      </Arrived>
    );
  }
  return (
    <>
      <StaleNotice {...repayment} />
      {received && <Received received={received} currency={loan.currency} />}
      <WaysToPay key={repayment.amount} repayment={repayment} />
    </>
  );
}

function Arrived({ loan, onPayMore, children }: { loan: Loan; onPayMore: () => void; children: ReactNode }) {
  const { t } = useTranslation(['pay', 'settlement']);
  return (
    <div className="card stack pay-arrived">
      {children}
      {isRunning(loan) ? (
        <>
          <LinkButton to={CUSTOMER_HOME}>{t('done')}</LinkButton>
          <Button kind="quiet" onClick={onPayMore}>
            {t('payMore')}
          </Button>
        </>
      ) : (
        <LinkButton to={loanPath('loan-detail', loan.contractNumber)}>{t('settlement:toLoan')}</LinkButton>
      )}
    </div>
  );
}

function WhatIsLeft({ loan }: { loan: Loan }) {
  const { t } = useTranslation('settlement');
  if (isPaidOff(loan)) return <Notice tone="success">{t('closed')}</Notice>;
  return isRunning(loan) ? <AmountDue loan={loan} stale={false} /> : null;
}
