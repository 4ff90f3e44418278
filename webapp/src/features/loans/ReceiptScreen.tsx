import { SearchX } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { loansApi } from '@/api/loans';
import { AsOf, Loaded, StaleNotice } from '@/flows/Loaded';
import { loanPath } from '@/flows/paths';
import { Receipt } from '@/flows/Receipt';
import { LinkButton } from '@/ui/Button';
import { Outcome } from '@/ui/Notice';

export function ReceiptScreen() {
  const { t } = useTranslation(['pay', 'common']);
  const { contract = '', id } = useParams();
  return (
    <Loaded query={loansApi.usePaymentsQuery(contract, { refetchOnFocus: true })}>
      {(history) => {
        const payment = history.payments.find((listed) => listed.id === id);
        return (
          <>
            <StaleNotice {...history} />
            {payment ? (
              <Receipt contract={contract} currency={history.currency} payment={payment} />
            ) : (
              <Outcome tone="neutral" icon={SearchX} title={t('receipt.missing')} />
            )}
            <LinkButton kind="quiet" to={loanPath('payment-history', contract)}>
              {t('common:title.payments')}
            </LinkButton>
            <AsOf {...history} />
          </>
        );
      }}
    </Loaded>
  );
}
