import { useEffect, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import { Skeleton } from '@/flows/Loaded';
import { outcomeOf } from '@/flows/outcome';
import { RequestResult } from '@/flows/RequestResult';
import { useSubmission, type Submit } from '@/flows/submission';
import { Notice } from '@/ui/Notice';

interface Props {
  /** The name that the form's drafts share. */
  flow: string;
  /** Drops what the form keeps outside its drafts. */
  onArrived?: () => void;
  /** Shown under the result of a change that is pending or approved. */
  note?: ReactNode;
  children: (submit: Submit) => ReactNode;
}

/** A change's form, then its result. What was entered is kept until the change is known to have arrived, so it can go again. */
export function ChangeRequest({ flow, onArrived, note, children }: Props) {
  const { t } = useTranslation('profile');
  // On a desktop every change is a dialog at one address, so the flow tells their keys apart.
  const { requestId, checking, submit } = useSubmission({ subject: flow, flow });
  const request = borrowerApi.endpoints.request.useQueryState(requestId).currentData;
  const status = request && outcomeOf(request);
  const arrived = !!status && status !== 'unknown' && status !== 'failed';
  useEffect(() => {
    if (arrived) onArrived?.();
  }, [arrived, onArrived]);

  if (checking) return <Skeleton />;
  if (requestId && status !== 'failed') {
    return (
      <>
        <RequestResult id={requestId} />
        {arrived && status !== 'rejected' && note}
      </>
    );
  }
  return (
    <>
      {status === 'failed' && <Notice tone="warning">{t('notArrived')}</Notice>}
      {children(submit)}
    </>
  );
}
