import { Download, Share2 } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { PaymentQr, Repayment } from '@/api/schema.gen';
import { site } from '@/api/site';
import { Loaded } from '@/flows/Loaded';
import { saveFile } from '@/flows/saveFile';
import { moment, money } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { Notice } from '@/ui/Notice';
import type { ChosenAmount } from './chosenAmount';
import { OpenMyBank } from './OpenMyBank';
import { asFile, drawCode, drawSlip } from './picture';

/** Web Share is missing on plain HTTP and in many in-app browsers, and some that have it take no files. */
const sharesPictures = () =>
  'canShare' in navigator && navigator.canShare({ files: [new File([], 'code.png', { type: 'image/png' })] });

export function QrCard({ repayment, chosen: { qr, noQr, amount, purpose } }: { repayment: Repayment; chosen: ChosenAmount }) {
  const { t } = useTranslation(['loans', 'pay']);
  if (!qr) return null;
  if (noQr) return <Notice>{noQr}</Notice>;
  return (
    <section className="card stack-tight pay-code">
      <h2>{t('qr')}</h2>
      {amount === null ? (
        <p className="muted">{t(purpose ? 'otherAmount.undecided' : 'pay:chooseFirst')}</p>
      ) : (
        <Loaded query={qr}>{(code) => <Code qr={code} repayment={repayment} />}</Loaded>
      )}
    </section>
  );
}

function Code({ qr, repayment: { loan, account, transferText } }: { qr: PaymentQr; repayment: Repayment }) {
  const { t } = useTranslation(['loans', 'pay']);
  const url = useMemo(() => drawCode(qr.payload).toDataURL('image/png'), [qr.payload]);
  const amount = money(qr.amount, 'VND');
  const kind = qr.banks ? 'secondary' : 'primary';

  const slip = () => ({
    name: `vietqr-${transferText.replace(/ /g, '-')}.png`,
    url: drawSlip({
      payload: qr.payload,
      lender: site.name,
      amount,
      facts: [
        [t('payee'), account.accountName],
        [t('accountNumber'), `${account.accountNumber} · ${account.bankName}`],
        [t('contractNumber'), loan.contractNumber],
        [t('pay:figuresOf'), moment(qr.asOf)],
      ],
    }),
  });

  function share() {
    const picture = slip();
    navigator.share({ files: [asFile(picture)] }).catch((error: Error) => {
      // Closing the sheet is no failure. After any other, the saved picture serves as well.
      if (error.name !== 'AbortError') saveFile(picture);
    });
  }

  return (
    <>
      <div className="stack-tight">
        {qr.banks && <OpenMyBank banks={qr.banks} />}
        <div className="pay-actions">
          <Button kind={kind} icon={Download} onClick={() => saveFile(slip())}>
            {t('saveQr')}
          </Button>
          {sharesPictures() && (
            <Button kind="secondary" icon={Share2} onClick={share}>
              {t('pay:share')}
            </Button>
          )}
        </div>
      </div>
      <figure className="centred">
        <img className="qr" src={url} alt={t('qr.alt', { amount })} />
        <figcaption>
          <strong>{amount}</strong>
        </figcaption>
      </figure>
      <p className="small muted">{t('qr.how')}</p>
    </>
  );
}
