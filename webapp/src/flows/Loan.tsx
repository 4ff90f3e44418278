import './Loan.css';
import { CircleCheck, FileText } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { Loan } from '@/api/schema.gen';
import { money } from '@/i18n/format';
import { LinkRow } from '@/ui/Lists';
import { Badge } from '@/ui/Notice';
import { covers } from './Received';

const TONES = {
  active: 'success',
  overdue: 'error',
  closed: 'success',
  pending: 'warning',
  written_off: 'warning',
  rescheduled: 'info',
} as const;

/** The status that a borrower is told. A rescheduled loan is closed too, but was not paid off. */
export const standingOf = (loan: Loan) => (loan.closedByRescheduling ? 'rescheduled' : loan.status);

export const isPaidOff = (loan: Loan) => standingOf(loan) === 'closed';

export const isRunning = (loan: Loan) => loan.status === 'active' || loan.status === 'overdue';

type Named = Pick<Loan, 'contractNumber' | 'productName'>;

/** A loan's product and contract in one line. */
export function useLoanLabel({ contractNumber, productName }: Named) {
  const { t } = useTranslation('flows');
  return productName ? `${productName} · ${contractNumber}` : t('contract', { number: contractNumber });
}

/** The product comes first, where the loan system names one. */
function LoanName({ contractNumber, productName }: Named) {
  const { t } = useTranslation('flows');
  const contract = t('contract', { number: contractNumber });
  return (
    <h2 className="loan-name">
      {productName ?? contract} {productName && <small className="muted">{contract}</small>}
    </h2>
  );
}

/** For a screen that knows only the contract. It is undefined until the list of loans has loaded. */
export function useListedLoan(contract: string) {
  const loans = borrowerApi.useLoansQuery(undefined, { refetchOnMountOrArgChange: false }).currentData?.loans;
  return loans?.find(({ contractNumber }) => contractNumber === contract);
}

export function LoanNameOf({ contract }: { contract: string }) {
  const loan = useListedLoan(contract);
  return <LoanName contractNumber={contract} productName={loan?.productName} />;
}

export function LoanHeading({ loan }: { loan: Loan }) {
  const { t } = useTranslation('flows');
  return (
    <div className="badged">
      <LoanName {...loan} />
      {isRunning(loan) && covers(loan.received, loan.payable?.amount) ? (
        <Badge tone="info">{t('loan.posting')}</Badge>
      ) : (
        <Badge tone={TONES[standingOf(loan)]}>{t(`loan.${standingOf(loan)}`)}</Badge>
      )}
    </div>
  );
}

export function LoanRow({ loan, to }: { loan: Loan; to: string }) {
  const { t } = useTranslation('flows');
  const details = [
    loan.productName && loan.contractNumber,
    t(`loan.${standingOf(loan)}`),
    loan.loanAmount !== null && t('loan.borrowed', { amount: money(loan.loanAmount, loan.currency) }),
  ];
  return (
    <LinkRow
      icon={isPaidOff(loan) ? CircleCheck : FileText}
      label={loan.productName ?? loan.contractNumber}
      hint={details.filter(Boolean).join(' · ')}
      to={to}
    />
  );
}
