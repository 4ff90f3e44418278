import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api, mutation } from '@/api/api';
import { call } from '@/api/call';
import type { Payment } from '@/api/schema.gen';
import { site } from '@/api/site';
import { date, money } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { Facts } from '@/ui/Lists';
import { Outcome } from '@/ui/Notice';
import { attempt } from './attempt';
import { saveFile } from './saveFile';

const { useReceiptFileMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    receiptFile: mutation(build, ({ contract, payment }: { contract: string; payment: string }) =>
      call('GET /loans/{contract}/receipt.pdf', { path: { contract }, query: { payment }, file: true }),
    ),
  }),
});

interface Props {
  contract: string;
  currency: string | null;
  payment: Payment;
}

/** One payment as the loan system lists it, and its PDF. */
export function Receipt({ contract, currency, payment }: Props) {
  const { t } = useTranslation(['pay', 'loans']);
  const [fetchFile, { isLoading }] = useReceiptFileMutation();
  const download = () => attempt(fetchFile({ contract, payment: payment.id }).unwrap().then(saveFile));
  const amount = money(payment.amount, currency);
  return (
    <section className="stack-tight" aria-label={t('receipt')}>
      {payment.reversed ? (
        <Outcome tone="error" title={t('receipt.reversed')} text={t('loans:reversed.note')} />
      ) : (
        <Outcome tone="success" title={t('receipt.title')} />
      )}
      <p className="amount centred">{payment.reversed ? <s>{amount}</s> : amount}</p>
      <Facts
        facts={[
          [t('receipt.date'), date(payment.date)],
          [t('loans:contractNumber'), contract],
          [t('receipt.for'), t(`loans:reason.${payment.purpose ?? 'payment'}`)],
          !!payment.method && [t('receipt.method'), payment.method],
          !!payment.reference && [t('receipt.reference'), payment.reference],
          [t('receipt.lender'), site.legalName],
        ]}
      />
      <Button kind="secondary" icon={Download} busy={isLoading} onClick={download}>
        {t('receipt.save')}
      </Button>
    </section>
  );
}
