import { Wallet } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Navigate } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import { Outcome } from '@/ui/Notice';
import { ListNotice, Loaded } from './Loaded';
import { isRunning, LoanRow } from './Loan';

/** Asks which loan, unless only one is running. */
export function LoanPicker({ pathOf }: { pathOf: (contract: string) => string }) {
  const { t } = useTranslation('flows');
  return (
    <Loaded query={borrowerApi.useLoansQuery(undefined)}>
      {(list) => {
        const running = list.loans.filter(isRunning);
        if (!running[0] && list.partial) return <ListNotice {...list} />;
        if (!running[0]) return <Outcome tone="neutral" icon={Wallet} title={t('loan.noneRunning')} />;
        if (running.length === 1 && !list.partial) return <Navigate to={pathOf(running[0].contractNumber)} replace />;
        return (
          <div className="stack">
            <ListNotice {...list} />
            <div>
              <h2>{t('loan.choose')}</h2>
              {running.map((loan) => (
                <LoanRow key={loan.contractNumber} loan={loan} to={pathOf(loan.contractNumber)} />
              ))}
            </div>
          </div>
        );
      }}
    </Loaded>
  );
}
