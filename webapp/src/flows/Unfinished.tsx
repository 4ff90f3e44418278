import { useTranslation } from 'react-i18next';
import type { Loan } from '@/api/schema.gen';
import { money } from '@/i18n/format';
import { Notice } from '@/ui/Notice';
import { Help } from './Help';

/** Whether a loan has ended while one side still owes the other, which only the lender's staff can settle. */
export const isUnfinished = (loan: Loan) => loan.status === 'written_off' || !!loan.closedByRescheduling || !!loan.amountOverpaid;

/** Says that a loan is written off, rescheduled or overpaid, and whom to ask. Any other loan shows nothing. */
export function Unfinished({ loan }: { loan: Loan }) {
  const { t } = useTranslation('flows');
  if (!isUnfinished(loan)) return null;
  return (
    <>
      {loan.status === 'written_off' && <Notice tone="warning">{t('writtenOff')}</Notice>}
      {loan.closedByRescheduling && <Notice>{t('rescheduled')}</Notice>}
      {!!loan.amountOverpaid && (
        <div>
          <p className="muted">{t('overpaid.title')}</p>
          <p className="amount">{money(loan.amountOverpaid, loan.currency)}</p>
          <p>{t('overpaid.how')}</p>
        </div>
      )}
      <div className="stack-tight">
        <Help />
      </div>
    </>
  );
}
