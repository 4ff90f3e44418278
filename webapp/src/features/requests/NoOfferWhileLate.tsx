import { HandCoins, Phone, QrCode } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { Loan } from '@/api/schema.gen';
import { hotlineHref, site } from '@/api/site';
import { AmountDue } from '@/flows/AmountDue';
import { ListNotice, Loaded } from '@/flows/Loaded';
import { isRunning, LoanHeading, LoanRow } from '@/flows/Loan';
import { loanPath } from '@/flows/paths';
import { covers } from '@/flows/Received';
import { LinkButton } from '@/ui/Button';
import { LinkRow } from '@/ui/Lists';
import { Outcome } from '@/ui/Notice';

/** Says which loans stand in the way of borrowing more, and what can be done about each. */
export function NoOfferWhileLate() {
  const { t } = useTranslation(['requests', 'common']);
  return (
    <>
      <Outcome tone="neutral" icon={HandCoins} title={t('noOffer')} text={t('noOffer.late')} />
      <Loaded query={borrowerApi.useLoansQuery(undefined)}>
        {(list) => (
          <>
            <ListNotice {...list} />
            {list.loans.map((loan) => (
              <Obstacle key={loan.contractNumber} loan={loan} stale={list.stale} />
            ))}
          </>
        )}
      </Loaded>
      <LinkRow icon={Phone} label={t('common:callHotline', { hotline: site.hotline })} to={hotlineHref()} />
    </>
  );
}

function Obstacle({ loan, stale }: { loan: Loan; stale: boolean }) {
  const { t } = useTranslation('help');
  if (loan.status === 'written_off') return <LoanRow loan={loan} to={loanPath('loan-detail', loan.contractNumber)} />;
  if (!isRunning(loan) || !loan.payable?.overdue) return null;
  return (
    <section className="card stack-tight">
      <LoanHeading loan={loan} />
      <AmountDue loan={loan} stale={stale} />
      {!covers(loan.received, loan.payable.amount) && (
        <LinkButton icon={QrCode} to={loanPath('payment', loan.contractNumber)}>
          {t('pay')}
        </LinkButton>
      )}
    </section>
  );
}
