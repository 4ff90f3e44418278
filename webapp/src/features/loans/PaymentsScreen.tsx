import './history.css';
import { ArrowUpRight, BadgeMinus, Receipt, Undo2 } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { Link, useParams } from 'react-router-dom';
import { loansApi } from '@/api/loans';
import { AsOf, Loaded, StaleNotice } from '@/flows/Loaded';
import { LoanNameOf } from '@/flows/Loan';
import { date, money } from '@/i18n/format';
import { Badge, Outcome } from '@/ui/Notice';
import { entriesOf, type Entry } from './history';

const ICONS = { paid: ArrowUpRight, returned: Undo2, credit: BadgeMinus };

export function PaymentsScreen() {
  const { t } = useTranslation('loans');
  const { contract = '' } = useParams();
  return (
    <Loaded query={loansApi.usePaymentsQuery(contract, { refetchOnFocus: true })}>
      {(history) => (
        <>
          <StaleNotice {...history} />
          <LoanNameOf contract={contract} />
          <Entries entries={entriesOf(history)} currency={history.currency} />
          <p className="small muted">{t('lag')}</p>
          <AsOf {...history} />
        </>
      )}
    </Loaded>
  );
}

function Entries({ entries, currency }: { entries: Entry[]; currency: string }) {
  const { t } = useTranslation('loans');
  if (!entries.length) return <Outcome tone="neutral" icon={Receipt} title={t('noPayments')} />;
  return (
    <ul className="plain-list divided">
      {entries.map((entry, index) => (
        <EntryRow key={index} entry={entry} currency={currency} />
      ))}
    </ul>
  );
}

/** Words give the direction. A plus or a minus would leave open whose money it is that grows. */
function EntryRow({ entry, currency }: { entry: Entry; currency: string }) {
  const { t } = useTranslation(['loans', 'pay']);
  const Icon = ICONS[entry.direction];
  const Emphasis = entry.reversed ? 's' : 'strong';
  return (
    <li className="history-entry">
      <span className={`tile-icon ${entry.reversed ? 'reversed' : entry.direction}`}>
        <Icon />
      </span>
      <div className="grow">
        <div className="spread">
          <Emphasis>{t(`direction.${entry.direction}`)}</Emphasis>
          <Emphasis>{money(entry.amount, currency)}</Emphasis>
        </div>
        {entry.reason && <p>{t(`reason.${entry.reason}`)}</p>}
        <p className="small muted">{[date(entry.date), entry.method, entry.reference].filter(Boolean).join(' · ')}</p>
        {entry.reversed && (
          <p className="small">
            <Badge tone="error">{t('reversed')}</Badge> {t('reversed.note')}
          </p>
        )}
        {entry.id && (
          <Link
            className="history-receipt small"
            to={entry.id}
            aria-label={t('pay:receipt.openOf', { amount: money(entry.amount, currency), date: date(entry.date) })}
          >
            {t('pay:receipt.open')}
          </Link>
        )}
      </div>
    </li>
  );
}
