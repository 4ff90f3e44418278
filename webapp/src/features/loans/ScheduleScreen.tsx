import './schedule.css';
import { ChevronDown, ChevronUp } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { loansApi } from '@/api/loans';
import type { Instalment, Schedule } from '@/api/schema.gen';
import { isToPay, stateOf } from '@/flows/instalment';
import { AsOf, Loaded, StaleNotice } from '@/flows/Loaded';
import { LoanNameOf, useListedLoan } from '@/flows/Loan';
import { date, money } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { useIsDesktop } from '@/ui/hooks';
import { Progress } from '@/ui/Lists';
import { Badge, Notice, Outcome } from '@/ui/Notice';
import { isPartlyPaid } from './progress';

const TONES = {
  paid: 'success',
  overdue: 'error',
  due: 'warning',
  upcoming: 'neutral',
  written_off: 'warning',
  waived: 'info',
  settled: 'info',
  rescheduled: 'info',
} as const;
const OUTCOMES = ['settled', 'waived', 'written_off', 'rescheduled'] as const;
const PARTS = ['principal', 'interest', 'fees'] as const;

type State = keyof typeof TONES;

export function ScheduleScreen() {
  const { t } = useTranslation('loans');
  const { contract = '' } = useParams();
  const loan = useListedLoan(contract);
  return (
    <Loaded query={loansApi.useScheduleQuery(contract)}>
      {(schedule) => (
        <div className="card stack">
          <StaleNotice {...schedule} />
          <LoanNameOf contract={contract} />
          {!!loan?.dueParts?.lateCharges && <Notice tone="warning">{t('schedule.lateCharges')}</Notice>}
          {schedule.instalments.length ? (
            <>
              <ScheduleProgress {...schedule} />
              <Instalments schedule={schedule} />
            </>
          ) : (
            <Outcome tone="neutral" title={t('noSchedule')} />
          )}
          <AsOf {...schedule} />
        </div>
      )}
    </Loaded>
  );
}

interface LinesProps {
  schedule: Schedule;
  /** How many instalments at the start are hidden. */
  folded: number;
  next: Instalment | undefined;
}

/** Opens at the next instalment, with the paid ones before it folded. A schedule with nothing left to pay is shown whole. */
function Instalments({ schedule }: { schedule: Schedule }) {
  const { t } = useTranslation('overview');
  const [unfolded, setUnfolded] = useState(false);
  const Lines = useIsDesktop() ? ScheduleTable : ScheduleList;
  const next = schedule.instalments.find(isToPay);
  const paid = next ? schedule.instalments.findIndex((instalment) => stateOf(instalment) !== 'paid') : 0;
  return (
    <>
      {paid > 0 && (
        <div>
          <Button
            kind="chip"
            icon={unfolded ? ChevronUp : ChevronDown}
            aria-expanded={unfolded}
            onClick={() => setUnfolded(!unfolded)}
          >
            {t(unfolded ? 'paid.hide' : 'paid.show')}
          </Button>
        </div>
      )}
      <Lines schedule={schedule} folded={unfolded ? 0 : paid} next={next} />
    </>
  );
}

/** A down payment is not one of the term's instalments. The bar fills only with those that the borrower paid or settled. */
function ScheduleProgress({ instalments }: Schedule) {
  const { t } = useTranslation('loans');
  const states = instalments.filter(({ downPayment }) => !downPayment).map(stateOf);
  const count = (wanted: State) => states.filter((state) => state === wanted).length;
  const counts = {
    waived: count('waived'),
    settled: count('settled'),
    written_off: count('written_off'),
    rescheduled: count('rescheduled'),
  };
  const paid = t('progress', { done: count('paid'), of: states.length });
  const others = OUTCOMES.filter(count).map((outcome) => t(`progress.${outcome}`, counts));
  return <Progress done={count('paid') + counts.settled} of={states.length} label={[paid, ...others].join(' · ')} />;
}

function Status({ instalment, currency }: { instalment: Instalment; currency: string }) {
  const { t } = useTranslation('loans');
  const state = stateOf(instalment);
  return (
    <div className="instalment-status">
      <Badge tone={TONES[state]}>{t(`instalment.${state}`)}</Badge>
      {isPartlyPaid(instalment) && (
        <p className="small muted">{t('remaining', { amount: money(instalment.remaining, currency) })}</p>
      )}
    </div>
  );
}

function ScheduleTable({ schedule: { instalments, currency }, folded, next }: LinesProps) {
  const { t } = useTranslation('loans');
  return (
    <table className="schedule">
      <thead>
        <tr>
          {(['number', 'dueDate', ...PARTS, 'total', 'status'] as const).map((column) => (
            <th key={column} scope="col">
              {t(`column.${column}`)}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {instalments.map((instalment, place) => (
          <tr key={instalment.number} hidden={place < folded} aria-current={instalment === next}>
            <th scope="row">{instalment.downPayment ? t('downPayment') : instalment.number}</th>
            <td>{date(instalment.dueDate)}</td>
            {PARTS.map((part) => (
              <td key={part}>{money(instalment[part], currency)}</td>
            ))}
            <td>
              <strong>{money(instalment.total, currency)}</strong>
            </td>
            <td>
              <Status instalment={instalment} currency={currency} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function ScheduleList({ schedule: { instalments, currency }, folded, next }: LinesProps) {
  const { t } = useTranslation('loans');
  return (
    <ol className="plain-list divided instalments">
      {instalments.map((instalment, place) => (
        <li key={instalment.number} hidden={place < folded} aria-current={instalment === next}>
          <div className="spread">
            <strong>{money(instalment.total, currency)}</strong>
            <Status instalment={instalment} currency={currency} />
          </div>
          <p>
            {instalment.downPayment ? t('downPayment') : `${t('column.number')} ${instalment.number}`} ·{' '}
            {date(instalment.dueDate)}
          </p>
          <p className="phrases small muted">
            {PARTS.filter((part) => part !== 'fees' || instalment.fees).map((part) => (
              <span key={part}>
                {t(`column.${part}`)} {money(instalment[part], currency)}{' '}
              </span>
            ))}
          </p>
        </li>
      ))}
    </ol>
  );
}
