import { CalendarCheck, CalendarDays, CalendarPlus, FileSpreadsheet, FileText, History } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import { loansApi, type LoanFile } from '@/api/loans';
import type { Loan } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { attempt } from '@/flows/attempt';
import { AsOf, Loaded, StaleNotice } from '@/flows/Loaded';
import { isPaidOff, isRunning, LoanHeading } from '@/flows/Loan';
import { PaidOff } from '@/flows/PaidOff';
import { loanPath, settlementPath } from '@/flows/paths';
import { saveFile } from '@/flows/saveFile';
import { SettlementOrAmountDue } from '@/flows/Settlement';
import { isUnfinished, Unfinished } from '@/flows/Unfinished';
import { useSettlementsAhead } from '@/flows/useSettlement';
import { DASH, date, money, months, rate } from '@/i18n/format';
import { Columns } from '@/ui/Columns';
import { Facts, LinkRow } from '@/ui/Lists';
import { Documents } from './Documents';
import { LoanProgress } from './LoanProgress';
import { SettledEarly } from './SettledEarly';

export function LoanDetailScreen() {
  const { contract = '' } = useParams();
  useSettlementsAhead();
  return (
    <Loaded query={borrowerApi.useLoanQuery(contract, { refetchOnFocus: true })}>
      {(loan) => (
        <>
          <StaleNotice {...loan} />
          <Columns
            main={
              <>
                <Summary loan={loan} asOf={loan.asOf} stale={loan.stale} />
                {isRunning(loan) && offered('schedule') && !loan.stale && <LoanProgress contract={contract} />}
                {offered('documents') && <Documents key={loan.status} loan={loan} />}
              </>
            }
            aside={
              <>
                <Terms loan={loan} />
                {offered('schedule') && <Downloads loan={loan} />}
              </>
            }
          />
          <AsOf {...loan} />
        </>
      )}
    </Loaded>
  );
}

function Summary({ loan, asOf, stale }: { loan: Loan; asOf: string | null; stale: boolean }) {
  const { t } = useTranslation();
  const contract = loan.contractNumber;
  return (
    <section className="card stack">
      <LoanHeading loan={loan} />
      {isRunning(loan) && <SettlementOrAmountDue loan={loan} asOf={asOf} stale={stale} />}
      {isPaidOff(loan) && !isUnfinished(loan) && <PaidOff />}
      {isPaidOff(loan) && <SettledEarly contract={contract} />}
      <Unfinished loan={loan} />
      <div>
        {offered('schedule') && (
          <LinkRow icon={CalendarDays} label={t('title.schedule')} to={loanPath('loan-repayment-schedule', contract)} />
        )}
        {offered('payments') && <LinkRow icon={History} label={t('title.payments')} to={loanPath('payment-history', contract)} />}
        {isRunning(loan) && offered('settlementQuote') && (
          <LinkRow icon={CalendarCheck} label={t('title.settle')} to={settlementPath(contract)} />
        )}
      </div>
    </section>
  );
}

function Terms({ loan }: { loan: Loan }) {
  const { t } = useTranslation('loans');
  return (
    <section className="card">
      <h2>{t('terms')}</h2>
      <Facts
        facts={[
          [t('loanAmount'), money(loan.loanAmount, loan.currency)],
          [t('disbursed'), date(loan.disbursementDate)],
          [t('term'), months(loan.termMonths)],
          [t('rate'), rate(loan.annualInterestRate)],
          [t('paymentDay'), loan.monthlyPaymentDay ?? DASH],
          [t('maturity'), date(loan.maturityDate)],
          [t('amountDue'), money(loan.amountDue, loan.currency)],
          !!loan.dueParts?.lateCharges && [t('lateCharges'), money(loan.dueParts.lateCharges, loan.currency)],
          [t('pastDue'), money(loan.amountPastDue, loan.currency)],
          [t('nextAmount'), money(loan.nextPaymentAmount, loan.currency)],
          [t('nextDate'), date(loan.nextPaymentDate)],
          [t('outstanding'), money(loan.totalOutstanding, loan.currency)],
        ]}
      />
    </section>
  );
}

function Downloads({ loan }: { loan: Loan }) {
  const { t } = useTranslation('loans');
  const [download] = loansApi.useDownloadMutation();
  const saveAs = (file: LoanFile) => attempt(download({ contract: loan.contractNumber, file }).unwrap().then(saveFile));
  return (
    <section className="card">
      <h2>{t('downloads')}</h2>
      {offered('statement') && <LinkRow icon={FileText} label={t('pdf')} onClick={() => saveAs('statement.pdf')} />}
      <LinkRow icon={FileSpreadsheet} label={t('csv')} onClick={() => saveAs('schedule.csv')} />
      {isRunning(loan) && <LinkRow icon={CalendarPlus} label={t('ics')} onClick={() => saveAs('due-dates.ics')} />}
      <p className="small muted">{t('downloads.blocked')}</p>
    </section>
  );
}
