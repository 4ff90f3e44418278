import { Receipt } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { date, money } from '@/i18n/format';
import { AsOf, Loaded, StaleNotice } from '@/ui/Loaded';
import { Badge, Outcome } from '@/ui/Notice';
import { loansApi } from './loansApi';

export function PaymentsScreen() {
  const { t } = useTranslation(['loans', 'flows']);
  const { contract = '' } = useParams();
  return (
    <Loaded query={loansApi.usePaymentsQuery(contract, { refetchOnFocus: true })}>
      {(history) => (
        <>
          <StaleNotice {...history} />
          <h2>{t('flows:contract', { number: contract })}</h2>
          {!history.payments.length && <Outcome tone="neutral" icon={Receipt} title={t('noPayments')} />}
          <ul className="plain-list divided">
            {history.payments.map(({ date: day, amount, reversed, reference, method }, index) => (
              <li key={index} className="spread">
                <div>
                  {reversed ? <s>{money(amount, history.currency)}</s> : <strong>{money(amount, history.currency)}</strong>}
                  <p className="small muted">{[date(day), method, reference].filter(Boolean).join(' · ')}</p>
                </div>
                <Badge tone={reversed ? 'error' : 'success'}>{reversed ? t('reversed') : t('received')}</Badge>
              </li>
            ))}
          </ul>
          <p className="small muted">{t('lag')}</p>
          <AsOf {...history} />
        </>
      )}
    </Loaded>
  );
}
