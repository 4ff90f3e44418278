import { CalendarCheck, CalendarDays, CircleHelp, ClipboardList, History, MapPin } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Loan } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { loanPath } from '@/flows/paths';
import { Shortcuts, type Shortcut } from '@/ui/Shortcuts';

const ONE_ROW = 4;

/** A loan's own pages are shortcuts only where it is plain which loan is meant. */
export function HomeShortcuts({ running }: { running: Loan[] }) {
  const { t } = useTranslation(['common', 'overview']);
  const only = running.length === 1 ? running[0]?.contractNumber : undefined;
  const shortcuts: Shortcut[] = [];
  if (only && offered('schedule')) {
    shortcuts.push({ icon: CalendarDays, label: t('title.schedule'), to: loanPath('loan-repayment-schedule', only) });
  }
  if (only && offered('payments')) {
    shortcuts.push({ icon: History, label: t('title.payments'), to: loanPath('payment-history', only) });
  }
  if (running.length && offered('settlementQuote')) {
    shortcuts.push({ icon: CalendarCheck, label: t('title.settle'), to: '/customer/request-force-close-loan' });
  }
  shortcuts.push(
    { icon: ClipboardList, label: t('title.requests'), to: '/customer/requests' },
    { icon: MapPin, label: t('title.offices'), to: '/offices' },
    { icon: CircleHelp, label: t('title.faq'), to: '/faq' },
  );
  return <Shortcuts label={t('overview:shortcuts')} shortcuts={shortcuts.slice(0, ONE_ROW)} />;
}
