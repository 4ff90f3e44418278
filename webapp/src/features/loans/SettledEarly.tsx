import { useTranslation } from 'react-i18next';
import { loansApi } from '@/api/loans';
import { offered } from '@/api/site';
import { useSettlement } from '@/flows/useSettlement';
import { Notice } from '@/ui/Notice';

/** For a closed loan. Not every loan system marks the schedule, so a payment of the requested total counts too. */
export function SettledEarly({ contract }: { contract: string }) {
  const { t } = useTranslation('settlement');
  const asked = useSettlement(contract);
  const schedule = loansApi.useScheduleQuery(contract, { skip: !offered('schedule') }).currentData;
  const history = loansApi.usePaymentsQuery(contract, { skip: !asked || !offered('payments') }).currentData;
  const marked = schedule?.instalments.some(({ outcome }) => outcome === 'settled');
  const totalPaid = history?.payments.some(({ amount, reversed }) => amount === asked?.total && !reversed);
  return marked || totalPaid ? <Notice tone="success">{t('settledEarly')}</Notice> : null;
}
