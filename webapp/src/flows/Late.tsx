import { LifeBuoy } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Loan } from '@/api/schema.gen';
import { LinkRow } from '@/ui/Lists';
import { helpPath } from './paths';

/** Says for how long a loan has been overdue, and links to help with paying it. */
export function Late({ loan: { daysPastDue, contractNumber } }: { loan: Loan }) {
  const { t } = useTranslation('flows');
  return (
    <LinkRow
      icon={LifeBuoy}
      label={daysPastDue ? t('late.days', { days: daysPastDue }) : t('late.title')}
      hint={t('late.help')}
      to={helpPath(contractNumber)}
    />
  );
}
