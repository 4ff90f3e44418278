import { useTranslation } from 'react-i18next';
import type { Repayment } from '@/api/schema.gen';
import { needsLateHelp } from '@/flows/AmountDue';
import { Late } from '@/flows/Late';
import { AsOf } from '@/flows/Loaded';
import { money } from '@/i18n/format';
import { Columns } from '@/ui/Columns';
import { useMedia } from '@/ui/hooks';
import { Disclosure, Facts, Prose } from '@/ui/Lists';
import { AmountCard } from './AmountCard';
import { useChosenAmount } from './chosenAmount';
import { QrCard } from './QrCard';
import { Transfer } from './Transfer';
import { WalletLinks } from './WalletLinks';

const PARTS = ['principal', 'interest', 'fees', 'lateCharges'] as const;

export function WaysToPay({ repayment }: { repayment: Repayment }) {
  const { t } = useTranslation(['loans', 'pay']);
  const { loan, guides } = repayment;
  const chosen = useChosenAmount(repayment);
  // The code follows the amount where there is one column, and stands beside it where there are two.
  const sideBySide = useMedia('(min-width: 1200px)');
  const parts = chosen.purpose === 'due' ? PARTS.filter((part) => loan.dueParts?.[part]) : [];
  // The gateway writes the payable amount into the guides, in the form that money() gives.
  const withChosenAmount = (html: string) =>
    html.replaceAll(money(repayment.amount, loan.currency), money(chosen.amount, loan.currency));
  const code = <QrCard repayment={repayment} chosen={chosen} />;
  const main = (
    <>
      <AmountCard repayment={repayment} chosen={chosen} />
      {!sideBySide && code}
      {needsLateHelp(loan) && <Late loan={loan} />}
      <Transfer repayment={repayment} amount={chosen.amount} />
      {parts.length > 0 && (
        <section className="card">
          <h2>{t('pay:parts')}</h2>
          <Facts facts={parts.map((part) => [t(`column.${part}`), money(loan.dueParts?.[part], loan.currency)])} />
        </section>
      )}
    </>
  );
  const aside = (
    <>
      {sideBySide && code}
      <section className="card stack-tight">
        <h2>{t('methods')}</h2>
        <WalletLinks contract={loan.contractNumber} amount={chosen.amount} />
        <div>
          {guides.map(({ method, title, html }) => (
            <Disclosure key={method} title={title}>
              <Prose html={withChosenAmount(html)} />
            </Disclosure>
          ))}
        </div>
      </section>
    </>
  );
  return (
    <>
      <Columns main={main} aside={aside} />
      <div>
        <p className="small muted">{t('lag')}</p>
        <AsOf {...repayment} />
      </div>
    </>
  );
}
