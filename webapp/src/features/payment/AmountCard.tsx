import { useTranslation } from 'react-i18next';
import type { Loan, Repayment } from '@/api/schema.gen';
import { AmountOwed } from '@/flows/AmountDue';
import { LoanHeading } from '@/flows/Loan';
import { ExpiredSettlement } from '@/flows/Settlement';
import { date, money } from '@/i18n/format';
import { AmountField } from '@/ui/AmountField';
import { Radios } from '@/ui/Choice';
import type { Option } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { Hero } from '@/ui/Hero';
import { Notice } from '@/ui/Notice';
import type { Purpose } from './choices';
import type { ChosenAmount } from './chosenAmount';

interface Props {
  repayment: Repayment;
  chosen: ChosenAmount;
}

/** The amount due also holds an instalment that falls due today, which is not yet late. */
const isAllLate = ({ amountDue, amountPastDue, dueParts, payable }: Loan) =>
  !!payable?.overdue && (amountDue ?? 0) <= (amountPastDue ?? 0) + (dueParts?.lateCharges ?? 0);

export function AmountCard({ repayment, chosen }: Props) {
  const { t } = useTranslation(['pay', 'loans']);
  const { loan, settlement } = repayment;
  const options: Option<Purpose>[] = chosen.choices.map(({ purpose, amount }) => ({
    value: purpose,
    label: t(purpose === 'due' && isAllLate(loan) ? 'for.overdue' : `for.${purpose}`),
    hint: money(amount, loan.currency),
  }));
  // The gateway reads a typed amount when it makes the QR code, so without a code there is no such choice.
  if (chosen.qr && !chosen.noQr) options.push({ value: 'other', label: t('loans:otherAmount') });
  return (
    <section className="stack-tight pay-amount">
      <LoanHeading loan={loan} />
      {settlement?.expired && <ExpiredSettlement settlement={settlement} />}
      <Headline repayment={repayment} chosen={chosen} />
      {options.length > (chosen.choice ? 1 : 0) && (
        <Radios label={t('choose')} options={options} value={chosen.purpose} onChange={chosen.choose} />
      )}
      {chosen.purpose === 'other' && (
        <Form form={chosen.form} action={t('loans:otherAmount.use')}>
          <AmountField
            {...chosen.form.field('amount')}
            label={t('loans:otherAmount.label')}
            currency={loan.currency ?? undefined}
          />
        </Form>
      )}
      {chosen.purpose === 'next' && !!loan.amountDue && <Notice tone="warning">{t('arrearsFirst')}</Notice>}
    </section>
  );
}

function Headline({ repayment: { loan, stale, asOf }, chosen: { choices, choice, purpose, amount } }: Props) {
  const { t } = useTranslation(['pay', 'flows', 'settlement']);
  if (purpose === 'due' || !choices.length) return <AmountOwed loan={loan} stale={stale} asOf={asOf} />;
  if (!purpose) return null;
  const day = choice?.date && date(choice.date);
  const note =
    day && (purpose === 'next' ? <strong>{t('flows:due.by', { date: day })}</strong> : t('settlement:how', { date: day }));
  return <Hero label={t(`headline.${purpose}`)} amount={money(amount, loan.currency)} note={note} />;
}
