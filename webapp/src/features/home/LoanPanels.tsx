import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { loansApi } from '@/api/loans';
import type { Loan } from '@/api/schema.gen';
import { Skeleton, StaleNotice } from '@/flows/Loaded';
import { isToPay } from '@/flows/instalment';
import { useLoanLabel } from '@/flows/Loan';
import { loanPath } from '@/flows/paths';
import { date, money } from '@/i18n/format';
import { LinkButton } from '@/ui/Button';
import { Facts } from '@/ui/Lists';
import { Badge } from '@/ui/Notice';
import { usePaymentsMade } from './usePaymentsMade';

const ROWS = 3;

export function ComingInstalments({ loan }: { loan: Loan }) {
  const { t } = useTranslation(['overview', 'loans']);
  const { currentData: schedule, isError } = loansApi.useScheduleQuery(loan.contractNumber, { refetchOnFocus: true });
  const unpaid = schedule?.instalments.filter(isToPay);
  return (
    <Panel title={t('coming')} loan={loan} failed={isError}>
      {schedule && unpaid && (
        <>
          <StaleNotice {...schedule} />
          <Facts
            facts={unpaid.slice(0, ROWS).map(({ number, downPayment, dueDate, status, remaining, total }) => [
              `${date(dueDate)} · ${downPayment ? t('loans:downPayment') : t('instalment', { number })}`,
              <>
                {status === 'overdue' && <Badge tone="error">{t('loans:instalment.overdue')}</Badge>}
                {money(remaining ?? total, schedule.currency)}
              </>,
            ])}
          />
          <LinkButton kind="quiet" to={loanPath('loan-repayment-schedule', loan.contractNumber)}>
            {t('coming.all')}
          </LinkButton>
        </>
      )}
    </Panel>
  );
}

export function RecentPayments({ loan }: { loan: Loan }) {
  const { t } = useTranslation(['overview', 'loans']);
  const { history, made, isError } = usePaymentsMade(loan.contractNumber);
  return (
    <Panel title={t('recent')} loan={loan} failed={isError}>
      {history && (
        <>
          <StaleNotice {...history} />
          {!made.length && <p className="muted">{t('loans:noPayments')}</p>}
          <Facts facts={made.slice(0, ROWS).map((payment) => [date(payment.date), money(payment.amount, history.currency)])} />
          <LinkButton kind="quiet" to={loanPath('payment-history', loan.contractNumber)}>
            {t('recent.all')}
          </LinkButton>
        </>
      )}
    </Panel>
  );
}

/** A failure stays within its panel, and shows no older figures. */
function Panel({ title, loan, failed, children }: { title: string; loan: Loan; failed: boolean; children: ReactNode }) {
  const { t } = useTranslation('overview');
  const label = useLoanLabel(loan);
  return (
    <section className="card stack-tight">
      <div>
        <h2>{title}</h2>
        <p className="small muted">{label}</p>
      </div>
      {failed ? <p className="muted">{t('notLoaded')}</p> : (children ?? <Skeleton />)}
    </section>
  );
}
