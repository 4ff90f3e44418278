import { HandCoins } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import type { Loan, LoanRequestInput, Offer, OfferType, Profile } from '@/api/schema.gen';
import { Loaded, Skeleton } from '@/flows/Loaded';
import { isRunning } from '@/flows/Loan';
import { RequestResult } from '@/flows/RequestResult';
import { useSubmission, type Submit } from '@/flows/submission';
import { useForm } from '@/flows/useForm';
import { money, months, rate } from '@/i18n/format';
import { AmountField } from '@/ui/AmountField';
import { Button, LinkButton } from '@/ui/Button';
import { TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useQueryParam } from '@/ui/hooks';
import { Facts } from '@/ui/Lists';
import { Outcome } from '@/ui/Notice';
import { borrowApi } from './borrowApi';
import { Calculator } from './Calculator';
import { NoOfferWhileLate } from './NoOfferWhileLate';
import { asSent, asTyped, moneyField, termsAsSent, whyUnreadable, type TypedTerms } from './typedMoney';

export const AdditionalLoanScreen = () => <Borrow type="additional_loan" />;
export const TopUpScreen = () => <Borrow type="top_up" />;
export const PreferentialLoanScreen = () => <Borrow type="preferential_loan" />;

function Borrow({ type }: { type: OfferType }) {
  const { t } = useTranslation(['requests', 'flows']);
  const { requestId, checking, submit } = useSubmission({ flow: type });
  const offers = borrowerApi.useOffersQuery(undefined);
  const profile = borrowerApi.useProfileQuery(undefined);
  const loans = borrowerApi.useLoansQuery(undefined);
  const [contract] = useQueryParam('contract');
  if (requestId) return <RequestResult id={requestId} />;
  if (checking) return <Skeleton />;
  return (
    <Loaded query={offers}>
      {({ offers: all, hidden, late }) => {
        const offer = all.find(
          (candidate) => candidate.type === type && (!contract || candidate.contractNumbers.includes(contract)),
        );
        if (late) return <NoOfferWhileLate />;
        if (hidden) {
          return (
            <Outcome tone="info" title={t('hidden')}>
              <LinkButton to="/customer/setting/consent">{t('hidden.action')}</LinkButton>
            </Outcome>
          );
        }
        if (!offer) return <Outcome tone="neutral" icon={HandCoins} title={t('noOffer')} />;
        if (profile.isLoading || loans.isLoading) return <Skeleton />;
        return <BorrowForm offer={offer} profile={profile.data} loans={loans.data?.loans ?? []} submit={submit} />;
      }}
    </Loaded>
  );
}

interface BorrowFormProps {
  offer: Offer;
  profile: Profile | undefined;
  loans: Loan[];
  submit: Submit;
}

type TypedDetails = Record<'monthlyIncome' | 'phone' | 'email', string>;

function requestOf(terms: TypedTerms, details: TypedDetails, currency: string): LoanRequestInput {
  return { ...termsAsSent(terms, currency), ...details, monthlyIncome: asSent(details.monthlyIncome, currency) };
}

/** Three steps: the calculator, the borrower's details, and the review. */
function BorrowForm({ offer, profile, loans, submit }: BorrowFormProps) {
  const { t } = useTranslation('requests');
  const { type, currency, contractNumbers, emailOptional } = offer;
  const [step, setStep] = useQueryParam('step');
  const [contract] = useQueryParam('contract');
  const [estimate] = borrowApi.useLazyEstimateQuery();
  const [preview] = borrowApi.useLazyPreviewQuery();
  const running = loans.find((loan) => isRunning(loan) && contractNumbers.includes(loan.contractNumber));
  const terms = useForm({
    initial: {
      contractNumber: contract || (running?.contractNumber ?? ''),
      amount: asTyped(offer.minAmount, currency),
      termMonths: String(Math.min(...offer.terms)),
    },
    draftName: `${type}:terms ${contract}`,
    optional: contractNumbers.length ? [] : ['contractNumber'],
    check: ({ amount }) => ({ amount: whyUnreadable(amount, currency) }),
    async onSubmit(typed) {
      await estimate({ type, body: termsAsSent(typed, currency) }).unwrap();
      setStep('details');
    },
  });
  const details = useForm({
    initial: { monthlyIncome: '', phone: profile?.phone ?? '', email: profile?.email ?? '' },
    draftName: `${type}:details`,
    optional: emailOptional ? ['email'] : [],
    check: ({ monthlyIncome }) => ({ monthlyIncome: whyUnreadable(monthlyIncome, currency) }),
    async onSubmit(typed) {
      await preview({ type, body: requestOf(terms.values, typed, currency) }).unwrap();
      setStep('review');
    },
  });
  if (step === 'review') {
    if (!details.values.monthlyIncome) {
      return <Navigate to={{ search: contract && `contract=${encodeURIComponent(contract)}` }} replace />;
    }
    const request = requestOf(terms.values, details.values, currency);
    return <Review type={type} typed={request} onEdit={() => setStep('')} submit={submit} />;
  }
  if (step !== 'details') return <Calculator offer={offer} loans={loans} form={terms} />;
  return (
    <>
      <h2>{t('details')}</h2>
      <Form form={details} action={t('review')}>
        <AmountField
          {...moneyField(details.field('monthlyIncome'), currency)}
          label={t('income')}
          hint={currency === 'VND' ? t('income.hint') : undefined}
          autoFocus
        />
        <TextField {...details.field('phone')} label={t('phone')} type="tel" autoComplete="tel" />
        <TextField
          {...details.field('email')}
          label={t(emailOptional ? 'email.optional' : 'email')}
          inputMode="email"
          autoComplete="email"
          autoCapitalize="none"
        />
      </Form>
      <Button kind="quiet" onClick={() => setStep('')}>
        {t('details.back')}
      </Button>
    </>
  );
}

/** Shows the request as the gateway has read it, which is exactly what is sent. */
function Review({
  type,
  typed,
  onEdit,
  submit,
}: {
  type: OfferType;
  typed: LoanRequestInput;
  onEdit: () => void;
  submit: Submit;
}) {
  const { t } = useTranslation(['requests', 'flows']);
  const query = borrowApi.usePreviewQuery({ type, body: typed }, { refetchOnMountOrArgChange: 5 });
  const [borrow] = borrowApi.useBorrowMutation();
  const form = useForm({
    initial: {},
    onSubmit: () => submit([type, typed], (key) => borrow({ type, key, body: typed }).unwrap()),
  });
  return (
    <>
      <h2>{t('check')}</h2>
      <Loaded query={query}>
        {({ currency, ...loan }) => (
          <Form form={form} action={t('send')}>
            <Facts
              facts={[
                !!loan.contractNumber && [t('flows:contractNumber'), loan.contractNumber],
                [t('amount'), money(loan.amount, currency)],
                [t('term'), months(loan.termMonths)],
                [t('income'), money(loan.monthlyIncome, currency)],
                [t('phone'), loan.phone],
                !!loan.email && [t('email'), loan.email],
                [t('rate'), rate(loan.annualInterestRate)],
                [t('totalInterest'), money(loan.totalInterest, currency)],
                [t('totalRepayment'), money(loan.totalRepayment, currency)],
              ]}
              total={[t('instalment'), money(loan.instalment, currency)]}
            />
            <p className="small muted">{t('notContract')}</p>
          </Form>
        )}
      </Loaded>
      <Button kind="secondary" onClick={onEdit}>
        {t('edit')}
      </Button>
    </>
  );
}
