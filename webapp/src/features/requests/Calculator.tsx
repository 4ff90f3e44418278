import './calculator.css';
import { useTranslation } from 'react-i18next';
import type { Loan, Offer } from '@/api/schema.gen';
import { isRunning, standingOf } from '@/flows/Loan';
import { PendingNotice } from '@/flows/PendingNotice';
import type { useForm } from '@/flows/useForm';
import { decimal, money, months, rate } from '@/i18n/format';
import { AmountField, UnitField } from '@/ui/AmountField';
import { SelectField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { Scale } from '@/ui/Scale';
import { plainAmount } from '@/ui/typedAmount';
import { Price, usePrice } from './Price';
import { amountStops, chipsAmong } from './stops';
import { asTyped, minorUnits, moneyField, type TypedTerms } from './typedMoney';

const MILLION = 1_000_000;

type TermsForm = ReturnType<typeof useForm<TypedTerms>>;

/** The first step of borrowing: an amount and a term, with what they would cost. */
export function Calculator({ offer, loans, form }: { offer: Offer; loans: Loan[]; form: TermsForm }) {
  const { t } = useTranslation('requests');
  const { type, currency } = offer;
  const price = usePrice(offer, form.values);
  const amounts = amountStops(offer.minAmount, offer.maxAmount);
  const terms = [...offer.terms].sort((a, b) => a - b);
  const amount = form.field('amount');
  const term = form.field('termMonths');
  const inFull = (value: number) => money(value, currency);
  const briefly = (value: number) =>
    currency === 'VND' && value % (MILLION / 10) === 0 ? t('millions', { amount: decimal(value / MILLION) }) : inFull(value);
  return (
    <div className="calculator stack">
      <PendingNotice type={type} contractNumber={form.values.contractNumber} />
      <Form form={form} action={t('continue')}>
        <Price {...price} />
        <ContractField offer={offer} loans={loans} form={form} />
        <div>
          <AmountField {...moneyField(amount, currency)} label={t('amount')} />
          <Scale
            label={t('amount.slider')}
            stops={amounts}
            chips={chipsAmong(amounts)}
            value={minorUnits(amount.value, currency) ?? price.estimate?.amount}
            onChange={(chosen) => amount.onChange(asTyped(chosen, currency))}
            say={inFull}
            sayBriefly={briefly}
          />
        </div>
        <div className="calculator-term">
          <UnitField {...term} label={t('term')} unit={t('term.unit')} />
          <Scale
            label={t('term.slider')}
            stops={terms}
            chips={chipsAmong(terms)}
            value={plainAmount(term.value) ?? price.estimate?.termMonths}
            onChange={(chosen) => term.onChange(String(chosen))}
            say={months}
          />
        </div>
      </Form>
      <p className="small muted">
        {t(`about.${type}`)} {t('amount.range', { min: inFull(offer.minAmount), max: inFull(offer.maxAmount) })}{' '}
        {t('rateIs', { rate: rate(price.estimate?.annualInterestRate ?? offer.annualInterestRate) })} {t('notContract')}
      </p>
    </div>
  );
}

/** Left out where the only contract is already chosen. The review names it. */
function ContractField({ offer: { contractNumbers }, loans, form }: { offer: Offer; loans: Loan[]; form: TermsForm }) {
  const { t } = useTranslation(['requests', 'flows']);
  const field = form.field('contractNumber');
  if (contractNumbers.every((number) => number === field.value)) return null;
  const labelOf = (contractNumber: string) => {
    const loan = loans.find((candidate) => candidate.contractNumber === contractNumber);
    return loan && !isRunning(loan) ? `${contractNumber} · ${t(`flows:loan.${standingOf(loan)}`)}` : contractNumber;
  };
  return (
    <SelectField
      {...field}
      label={t('flows:contractNumber')}
      placeholder={field.value ? undefined : t('chooseContract')}
      options={contractNumbers.map((value) => ({ value, label: labelOf(value) }))}
    />
  );
}
