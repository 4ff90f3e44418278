import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import { Notice } from '@/ui/Notice';
import type { kindOf } from './outcome';

/** Warns, before the form is filled in, that a request of this kind is pending and a second would be refused. */
export function PendingNotice({ type, contractNumber }: { type: ReturnType<typeof kindOf>; contractNumber?: string }) {
  const { t } = useTranslation('flows');
  const pending = borrowerApi.usePendingRequestQuery({ type, contractNumber }).currentData;
  if (!pending?.pending) return null;
  return (
    <Notice tone="warning">
      {t('request.pending')} {pending.asked && t('request.pending.asked', { asked: pending.asked })}
    </Notice>
  );
}
