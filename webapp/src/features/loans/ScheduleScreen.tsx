import './schedule.css';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import type { Instalment, Schedule } from '@/api/schema.gen';
import { date, money } from '@/i18n/format';
import { useIsDesktop } from '@/ui/hooks';
import { Progress } from '@/ui/Lists';
import { AsOf, Loaded, StaleNotice } from '@/ui/Loaded';
import { Badge, Outcome } from '@/ui/Notice';
import { loansApi } from './loansApi';

const TONES = { paid: 'success', overdue: 'error', due: 'warning', upcoming: 'neutral' } as const;
const PARTS = ['principal', 'interest', 'fees'] as const;

export function ScheduleScreen() {
  const { t } = useTranslation(['loans', 'flows']);
  const { contract = '' } = useParams();
  const Lines = useIsDesktop() ? ScheduleTable : ScheduleList;
  return (
    <Loaded query={loansApi.useScheduleQuery(contract)}>
      {(schedule) => {
        const progress = {
          done: schedule.instalments.filter(({ status }) => status === 'paid').length,
          of: schedule.instalments.length,
        };
        return (
          <div className="card stack">
            <StaleNotice {...schedule} />
            <h2>{t('flows:contract', { number: contract })}</h2>
            {progress.of ? (
              <>
                <Progress {...progress} label={t('progress', progress)} />
                <Lines {...schedule} />
              </>
            ) : (
              <Outcome tone="neutral" title={t('noSchedule')} />
            )}
            <AsOf {...schedule} />
          </div>
        );
      }}
    </Loaded>
  );
}

function Status({ instalment: { status, remaining, total }, currency }: { instalment: Instalment; currency: string }) {
  const { t } = useTranslation('loans');
  return (
    <div>
      <Badge tone={TONES[status]}>{t(`instalment.${status}`)}</Badge>
      {!!remaining && remaining < total && (
        <p className="small muted">{t('remaining', { amount: money(remaining, currency) })}</p>
      )}
    </div>
  );
}

function ScheduleTable({ instalments, currency }: Schedule) {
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
        {instalments.map((instalment) => (
          <tr key={instalment.number}>
            <th scope="row">{instalment.number}</th>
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

function ScheduleList({ instalments, currency }: Schedule) {
  const { t } = useTranslation('loans');
  return (
    <ol className="plain-list divided">
      {instalments.map((instalment) => (
        <li key={instalment.number}>
          <div className="spread">
            <strong>{money(instalment.total, currency)}</strong>
            <Status instalment={instalment} currency={currency} />
          </div>
          <p>
            {t('column.number')} {instalment.number} · {date(instalment.dueDate)}
          </p>
          <p className="small muted">
            {PARTS.filter((part) => part !== 'fees' || instalment.fees)
              .map((part) => `${t(`column.${part}`)} ${money(instalment[part], currency)}`)
              .join(' · ')}
          </p>
        </li>
      ))}
    </ol>
  );
}
