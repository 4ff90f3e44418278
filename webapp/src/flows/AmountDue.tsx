import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Loan } from '@/api/schema.gen';
import { date, money } from '@/i18n/format';
import { Hero } from '@/ui/Hero';
import { Notice } from '@/ui/Notice';
import { daysLeft } from './daysLeft';
import { Late } from './Late';
import { covers, Received } from './Received';

export interface AmountProps {
  loan: Loan;
  stale: boolean;
  /** When the figures were read. With it, the days that are left are shown too. */
  asOf?: string | null;
  action?: ReactNode;
}

/** Whether a loan is late, and not enough money has arrived for it. */
export const needsLateHelp = ({ payable, received }: Loan) => !!payable?.overdue && !covers(received, payable.amount);

/** Any money that has arrived, then the amount to pay, then the link to help for a late loan. */
export function AmountDue(props: AmountProps) {
  const { loan } = props;
  return (
    <>
      {loan.received && <Received received={loan.received} currency={loan.currency} />}
      <AmountOwed {...props} />
      {needsLateHelp(loan) && <Late loan={loan} />}
    </>
  );
}

/** The amount to pay. Once enough money has arrived, it is only mentioned, so that nobody pays it twice. */
export function AmountOwed(props: AmountProps) {
  const { t } = useTranslation('flows');
  const { loan, action } = props;
  const asked = loan.payable?.amount;
  if (!covers(loan.received, asked)) return <AmountAsked {...props} />;
  return (
    <>
      <p className="muted">{t('due.beforeReceived', { amount: money(asked, loan.currency) })}</p>
      {action}
    </>
  );
}

/** How much and by when, as the gateway says. */
function AmountAsked({ loan, stale, asOf, action }: AmountProps) {
  const { t } = useTranslation('flows');
  if (loan.amountDue === null || !loan.payable) {
    return (
      <>
        <Notice tone="warning">{t('due.unknown')}</Notice>
        {action}
      </>
    );
  }
  const { amount, date: day, dueNow, overdue: late } = loan.payable;
  const lateCharges = loan.dueParts?.lateCharges;
  // A saved copy may be yesterday's, so it names the day and counts nothing.
  const days = day && asOf && !stale && !dueNow ? daysLeft(day, asOf) : 0;

  function when() {
    if (late) return day ? t('due.since', { date: date(day) }) : t('loan.overdue');
    return dueNow && !stale ? t('due.today') : t('due.by', { date: date(day) });
  }

  const note = (
    <>
      <strong className={late ? 'danger' : undefined}>{when()}</strong>
      {days > 0 && ` · ${days === 1 ? t('due.inOneDay') : t('due.inDays', { days })}`}
      {!!lateCharges && <p className="small">{t('due.lateCharges', { amount: money(lateCharges, loan.currency) })}</p>}
    </>
  );
  return (
    <Hero
      tone={late ? 'error' : 'brand'}
      label={t(dueNow ? 'due.now' : 'due.next')}
      amount={money(amount, loan.currency)}
      note={note}
      actions={action}
    />
  );
}
