import { CalendarClock, HeartHandshake, MessageSquare, Phone, QrCode, SearchCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useParams } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import type { Loan } from '@/api/schema.gen';
import { hotlineHref, offered, site } from '@/api/site';
import { Loaded, StaleNotice } from '@/flows/Loaded';
import { isRunning, LoanHeading } from '@/flows/Loan';
import { LoanPicker } from '@/flows/LoanPicker';
import { helpPath, loanPath } from '@/flows/paths';
import { covers, Received } from '@/flows/Received';
import { date, money } from '@/i18n/format';
import { LinkButton } from '@/ui/Button';
import { useQueryParam } from '@/ui/hooks';
import { Facts, LinkRow, Prose } from '@/ui/Lists';
import { daysOverdue } from './daysOverdue';
import { helpApi, KINDS } from './helpApi';
import { ServiceRequest } from './ServiceRequest';

const ICONS = { payment_promise: CalendarClock, hardship: HeartHandshake, payment_query: SearchCheck };

export function HelpPickerScreen() {
  return <LoanPicker pathOf={helpPath} />;
}

export function PaymentHelpScreen() {
  const { contract = '' } = useParams();
  const [asked] = useQueryParam('type');
  const kind = offered('serviceRequests') ? KINDS.find((known) => known === asked) : undefined;
  return (
    <Loaded query={borrowerApi.useLoanQuery(contract, { refetchOnFocus: true })}>
      {(loan) => {
        if (kind) return <ServiceRequest key={kind + contract} kind={kind} loan={loan} />;
        const late = isRunning(loan) && loan.payable?.overdue && !covers(loan.received, loan.payable.amount);
        return (
          <>
            <StaleNotice {...loan} />
            <LoanHeading loan={loan} />
            {loan.received && <Received received={loan.received} currency={loan.currency} />}
            {late && <Arrears loan={loan} asOf={loan.asOf} />}
            <Choices loan={loan} />
            {late && <LendersWords />}
          </>
        );
      }}
    </Loaded>
  );
}

function Arrears({ loan, asOf }: { loan: Loan; asOf: string }) {
  const { t } = useTranslation(['help', 'flows']);
  const { overdueSince, dueParts, amountDue, currency, contractNumber } = loan;
  const days = daysOverdue(loan, asOf);
  return (
    <>
      <Facts
        facts={[
          !!overdueSince && [t('since'), date(overdueSince)],
          !!days && [t('days'), days],
          !!dueParts && [t('instalments'), money(dueParts.principal + dueParts.interest + dueParts.fees, currency)],
          !!dueParts && [t('charges'), money(dueParts.lateCharges, currency)],
        ]}
        total={[t('flows:due.now'), money(amountDue, currency)]}
      />
      <LinkButton icon={QrCode} to={loanPath('payment', contractNumber)}>
        {t('pay')}
      </LinkButton>
    </>
  );
}

function Choices({ loan }: { loan: Loan }) {
  const { t } = useTranslation(['help', 'common']);
  const kinds = KINDS.filter((kind) => isRunning(loan) || kind === 'payment_query');
  return (
    <section>
      <h2>{t('choose')}</h2>
      {offered('serviceRequests') &&
        kinds.map((kind) => (
          <LinkRow key={kind} icon={ICONS[kind]} label={t(kind)} to={`${helpPath(loan.contractNumber)}?type=${kind}`} />
        ))}
      {offered('contactForm') && (
        <LinkRow icon={MessageSquare} label={t('write')} to={`/contact?contract=${encodeURIComponent(loan.contractNumber)}`} />
      )}
      <LinkRow icon={Phone} label={t('common:callHotline', { hotline: site.hotline })} to={hotlineHref()} />
    </section>
  );
}

function LendersWords() {
  const { t } = useTranslation('help');
  const words = helpApi.useLatePaymentQuery(undefined).data;
  return (['charges', 'consequences'] as const).map(
    (subject) =>
      words?.[subject] && (
        <section key={subject} className="stack-tight">
          <h2>{t(`about.${subject}`)}</h2>
          <Prose html={words[subject]} />
        </section>
      ),
  );
}
