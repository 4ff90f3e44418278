import { FileCheck, FileText, RefreshCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { api, mutation, query } from '@/api/api';
import { call } from '@/api/call';
import { asFailure } from '@/api/failure';
import type { Loan } from '@/api/schema.gen';
import { attempt } from '@/flows/attempt';
import { Skeleton } from '@/flows/Loaded';
import { isPaidOff } from '@/flows/Loan';
import { saveFile } from '@/flows/saveFile';
import { date } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { LinkRow } from '@/ui/Lists';

const { useDocumentsQuery, useDocumentMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    documents: query(build, (contract: string) => call('GET /loans/{contract}/documents', { path: { contract } })),
    document: mutation(build, (path: { contract: string; id: string }) =>
      call('GET /loans/{contract}/documents/{id}', { path, file: true }),
    ),
  }),
});

/** The loan system's own papers for a loan. A failure stays within this card. */
export function Documents({ loan }: { loan: Loan }) {
  const contract = loan.contractNumber;
  const { t } = useTranslation(['settlement', 'common']);
  const { currentData, error, isFetching, refetch } = useDocumentsQuery(contract, { refetchOnFocus: true });
  const [download] = useDocumentMutation();
  // Of several loan systems, only some may hold documents.
  if (error && asFailure(error).message === 'UNSUPPORTED') return null;
  const documents = currentData?.documents;
  const letterOwed = isPaidOff(loan) && documents?.every(({ kind }) => kind !== 'paid_off_letter');
  return (
    <section className="card">
      <h2>{t('documents')}</h2>
      {!documents && isFetching && <Skeleton />}
      {!documents && !isFetching && (
        <div className="stack-tight">
          <p className="muted">{t('documents.unavailable')}</p>
          <Button kind="secondary" icon={RefreshCw} onClick={() => void refetch()}>
            {t('common:retry')}
          </Button>
        </div>
      )}
      {documents?.map(({ id, kind, title, date: day }) => (
        <LinkRow
          key={id}
          icon={kind === 'paid_off_letter' ? FileCheck : FileText}
          label={kind === 'other' && title ? title : t(`document.${kind}`)}
          hint={day && date(day)}
          onClick={() => attempt(download({ contract, id }).unwrap().then(saveFile))}
        />
      ))}
      {letterOwed && <p className="small muted">{t('documents.letterPending')}</p>}
      {!letterOwed && documents?.length === 0 && <p className="small muted">{t('documents.none')}</p>}
    </section>
  );
}
