import { Copy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Repayment } from '@/api/schema.gen';
import { money } from '@/i18n/format';
import { toast } from '@/state/signals';
import { Button } from '@/ui/Button';
import { Facts } from '@/ui/Lists';

export function Transfer({
  repayment: { loan, account, transferText },
  amount,
}: {
  repayment: Repayment;
  amount: number | null;
}) {
  const { t } = useTranslation('loans');
  const shownAmount = money(amount, loan.currency);
  return (
    <section className="card">
      <h2>{t('transfer')}</h2>
      <Facts
        facts={[
          [t('bank'), account.bankName],
          [t('payee'), account.accountName],
          [t('accountNumber'), <Copyable label={t('accountNumber')} text={account.accountNumber} />],
          amount !== null && [
            t('amount'),
            loan.currency === 'VND' ? <Copyable label={t('amount')} text={String(amount)} shown={shownAmount} /> : shownAmount,
          ],
          [t('transferText'), <Copyable label={t('transferText')} text={transferText} />],
          [t('contractNumber'), <Copyable label={t('contractNumber')} text={loan.contractNumber} />],
        ]}
      />
    </section>
  );
}

/** Where the clipboard is missing or blocked, the text can still be selected with one tap. */
function Copyable({ label, text, shown = text }: { label: string; text: string; shown?: string }) {
  const { t } = useTranslation('loans');
  const copy = () =>
    Promise.resolve()
      .then(() => navigator.clipboard.writeText(text))
      .then(
        () => toast.set({ text: t('copied'), tone: 'success' }),
        () => toast.set({ text: t('copyBlocked'), tone: 'warning' }),
      );
  return (
    <>
      <span className="selectable">{shown}</span>
      <Button kind="icon" icon={Copy} aria-label={t('copy', { label })} onClick={() => void copy()} />
    </>
  );
}
