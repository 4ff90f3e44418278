import { useTranslation } from 'react-i18next';
import type { Loan } from '@/api/schema.gen';
import { LoanHeading } from '@/flows/Loan';
import { loanPath } from '@/flows/paths';
import { SettlementOrAmountDue } from '@/flows/Settlement';
import { Unfinished } from '@/flows/Unfinished';
import { date, money } from '@/i18n/format';
import { LinkButton } from '@/ui/Button';
import { Figures } from '@/ui/Figures';
import { Progress } from '@/ui/Lists';
import type { Total } from './summary';
import { usePaymentsMade } from './usePaymentsMade';

export function TotalCard({ total, loans }: { total: Total; loans: number }) {
  const { t } = useTranslation(['overview', 'flows', 'loans']);
  return (
    <section className="home-total">
      <h2 className="small">{t('total', { loans })}</h2>
      <Figures
        figures={[
          { label: t(total.dueNow ? 'flows:due.now' : 'total.next'), value: money(total.amount, total.currency) },
          { label: t('loans:outstanding'), value: money(total.outstanding, total.currency) },
        ]}
      />
    </section>
  );
}

interface DueProps {
  loan: Loan;
  asOf: string | null;
  stale: boolean;
  withLastPayment: boolean;
}

export function DueCard({ loan, asOf, stale, withLastPayment }: DueProps) {
  const { t } = useTranslation(['loans', 'overview']);
  const { paidInstalments: done, termMonths: of, contractNumber, totalOutstanding } = loan;
  const { history, made, isError } = usePaymentsMade(contractNumber, withLastPayment && !stale);
  // An old copy of the history may lack the last payment.
  const last = isError || history?.stale ? undefined : made[0];
  return (
    <section className="card stack">
      <LoanHeading loan={loan} />
      <SettlementOrAmountDue loan={loan} asOf={asOf} stale={stale} brief />
      <Unfinished loan={loan} />
      <Figures
        figures={[
          totalOutstanding !== null && { label: t('outstanding'), value: money(totalOutstanding, loan.currency) },
          !!last && { label: t('overview:lastPayment'), value: money(last.amount, history?.currency), note: date(last.date) },
        ]}
      />
      <div className="stack-tight">
        {done !== undefined && !!of && <Progress done={done} of={of} label={t('progress', { done, of })} />}
        <LinkButton kind="quiet" to={loanPath('loan-detail', contractNumber)}>
          {t('details')}
        </LinkButton>
      </div>
    </section>
  );
}

export function UnfinishedCard({ loan }: { loan: Loan }) {
  const { t } = useTranslation('loans');
  return (
    <section className="card stack">
      <LoanHeading loan={loan} />
      <Unfinished loan={loan} />
      <LinkButton kind="quiet" to={loanPath('loan-detail', loan.contractNumber)}>
        {t('details')}
      </LinkButton>
    </section>
  );
}
