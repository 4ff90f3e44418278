import './home.css';
import { Wallet } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import type { Home, Loan } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { AsOf, ListNotice, Loaded, Unavailable } from '@/flows/Loaded';
import { isPaidOff, isRunning, LoanRow } from '@/flows/Loan';
import { PaidOff } from '@/flows/PaidOff';
import { loanPath } from '@/flows/paths';
import { isUnfinished } from '@/flows/Unfinished';
import { useIsSettling, useSettlementsAhead } from '@/flows/useSettlement';
import { consentAsked } from '@/state/landing';
import { Columns } from '@/ui/Columns';
import { useIsDesktop } from '@/ui/hooks';
import { Outcome } from '@/ui/Notice';
import { HomeShortcuts } from './HomeShortcuts';
import { DueCard, TotalCard, UnfinishedCard } from './LoanCards';
import { ComingInstalments, RecentPayments } from './LoanPanels';
import { Offers } from './Offers';
import { byUrgency, totalOf } from './summary';

/** Each last payment is a call to the loan system, so only the most urgent loans ask for theirs. */
const LOANS_WITH_LAST_PAYMENT = 3;

export function CustomerHomeScreen() {
  const { t } = useTranslation('loans');
  const query = borrowerApi.useHomeQuery(undefined, { refetchOnFocus: true });
  useSettlementsAhead();
  return (
    <Loaded query={query}>
      {(home) => {
        const consentOwed = home.consent?.status === 'missing' || home.consent?.status === 'expired';
        if (consentOwed && offered('consent') && !consentAsked.get()) {
          return <Navigate to="/customer/setting/consent?ask=1" replace />;
        }
        if (!home.loans || (home.partial && !home.loans.length)) {
          return (
            <div className="card">
              <Unavailable text={t('unavailable')} onRetry={query.refetch} />
            </div>
          );
        }
        return <Overview home={home} loans={home.loans} />;
      }}
    </Loaded>
  );
}

function Overview({ home, loans }: { home: Home; loans: Loan[] }) {
  const { t } = useTranslation('loans');
  const desktop = useIsDesktop();
  const running = loans.filter(isRunning).sort(byUrgency);
  const unfinished = loans.filter((loan) => !isRunning(loan) && isUnfinished(loan));
  const others = loans.filter((loan) => !isRunning(loan) && !isUnfinished(loan));
  const settling = useIsSettling(running.map(({ contractNumber }) => contractNumber));
  const total = !home.partial && settling === false ? totalOf(running) : undefined;
  const inFocus = desktop && !home.stale ? running[0] : undefined;

  const main = (
    <>
      {total && <TotalCard total={total} loans={running.length} />}
      {running.map((loan, place) => (
        <DueCard
          key={loan.contractNumber}
          loan={loan}
          asOf={home.asOf}
          stale={home.stale}
          withLastPayment={place < LOANS_WITH_LAST_PAYMENT}
        />
      ))}
      {unfinished.map((loan) => (
        <UnfinishedCard key={loan.contractNumber} loan={loan} />
      ))}
      {!running.length && !unfinished.length && !home.partial && <NothingDue loans={others} />}
      <HomeShortcuts running={running} />
      {home.consent?.offersAllowed !== false && offered('offers') && !home.stale && <Offers />}
    </>
  );
  const aside = (
    <>
      {inFocus && offered('schedule') && <ComingInstalments loan={inFocus} />}
      {inFocus && offered('payments') && <RecentPayments loan={inFocus} />}
      {others.length > 0 && (
        <section className="card">
          <h2>{t('otherLoans')}</h2>
          {others.map((loan) => (
            <LoanRow key={loan.contractNumber} loan={loan} to={loanPath('loan-detail', loan.contractNumber)} />
          ))}
        </section>
      )}
    </>
  );
  return (
    <>
      <ListNotice {...home} />
      <Columns main={main} aside={aside} />
      <AsOf {...home} />
    </>
  );
}

function NothingDue({ loans }: { loans: Loan[] }) {
  const { t } = useTranslation('loans');
  const allPaidOff = loans.length > 0 && loans.every(isPaidOff);
  return (
    <div className="card">
      {allPaidOff ? <PaidOff /> : <Outcome tone="neutral" icon={Wallet} title={t(loans.length ? 'nothingDue' : 'noLoans')} />}
    </div>
  );
}
