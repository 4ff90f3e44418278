import { useTranslation } from 'react-i18next';
import { loansApi } from '@/api/loans';
import type { Schedule } from '@/api/schema.gen';
import { isToPay, stateOf } from '@/flows/instalment';
import { Skeleton, StaleNotice } from '@/flows/Loaded';
import { money } from '@/i18n/format';
import { Figures } from '@/ui/Figures';
import { ProgressBar } from '@/ui/Lists';
import { Ring } from '@/ui/Ring';
import { isPartlyPaid, paidAndLeft } from './progress';

/** A running loan's principal and interest, paid and left. Every picture has its figures beside it. */
export function LoanProgress({ contract }: { contract: string }) {
  const { t } = useTranslation(['overview', 'loans']);
  const { currentData: schedule, isError } = loansApi.useScheduleQuery(contract, { refetchOnFocus: true });
  if (isError) return null;
  if (!schedule) return <Skeleton />;
  // A loan may still owe money that its schedule does not list, and must not look paid off.
  if (!schedule.instalments.some(isToPay)) return null;
  const term = schedule.instalments.filter(({ downPayment }) => !downPayment);
  const done = term.filter((instalment) => stateOf(instalment) === 'paid').length;
  return (
    <section className="card stack">
      <StaleNotice {...schedule} />
      <div className="spread">
        <div className="grow">
          <h2>{t('progress')}</h2>
          <p className="muted">{t('loans:progress', { done, of: term.length })}</p>
        </div>
        <Ring done={done} of={term.length} />
      </div>
      <Part schedule={schedule} part="principal" />
      <Part schedule={schedule} part="interest" />
      <p className="small muted">
        {t('progress.note')} {schedule.instalments.some(isPartlyPaid) && t('progress.partly')}
      </p>
    </section>
  );
}

function Part({ schedule: { instalments, currency }, part }: { schedule: Schedule; part: 'principal' | 'interest' }) {
  const { t } = useTranslation(['overview', 'loans']);
  const { paid, left } = paidAndLeft(instalments, part);
  if (!paid && !left) return null;
  return (
    <div className="stack-tight">
      <h3>{t(`loans:column.${part}`)}</h3>
      <ProgressBar done={paid} of={paid + left} />
      <Figures
        figures={[
          { label: t('progress.paid'), value: money(paid, currency) },
          { label: t('progress.left'), value: money(left, currency) },
        ]}
      />
    </div>
  );
}
