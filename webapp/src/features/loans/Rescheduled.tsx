import { useTranslation } from 'react-i18next';
import type { Loan } from '@/api/schema.gen';
import { Notice } from '@/ui/Notice';

/** The loan system may still list a rescheduled loan's instalments as unpaid, and the borrower must not pay those. */
export function Rescheduled({ loan }: { loan: Loan | undefined }) {
  const { t } = useTranslation('flows');
  return loan?.closedByRescheduling ? <Notice>{t('rescheduled')}</Notice> : null;
}
