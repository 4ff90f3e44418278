import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Loan } from '@/api/schema.gen';
import { Skeleton } from '@/flows/Loaded';
import { helpPath } from '@/flows/paths';
import { PendingNotice } from '@/flows/PendingNotice';
import type { Photo } from '@/flows/photo';
import { PhotoPicker, PhotoPreview } from '@/flows/PhotoPicker';
import { Received } from '@/flows/Received';
import { RequestResult } from '@/flows/RequestResult';
import { useSubmission, type Submit } from '@/flows/submission';
import { useForm } from '@/flows/useForm';
import { AmountField } from '@/ui/AmountField';
import { LinkButton } from '@/ui/Button';
import { TextArea, TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { helpApi, type Kind } from './helpApi';

interface Props {
  kind: Kind;
  loan: Loan;
}

const flowOf = ({ kind, loan }: Props) => `${kind}-${encodeURIComponent(loan.contractNumber)}`;

export function ServiceRequest(props: Props) {
  const { requestId, checking, submit } = useSubmission({ subject: props.kind, flow: flowOf(props) });
  if (requestId) return <RequestResult id={requestId} />;
  if (checking) return <Skeleton />;
  return <ServiceForm {...props} submit={submit} />;
}

function ServiceForm({ kind, loan, submit }: Props & { submit: Submit }) {
  const { t } = useTranslation(['help', 'flows', 'profile']);
  const [send] = helpApi.useSendServiceRequestMutation();
  const [photo, setPhoto] = useState<Photo>();
  const [preparing, setPreparing] = useState(false);
  useEffect(() => photo && (() => URL.revokeObjectURL(photo.url)), [photo]);
  const { contractNumber } = loan;
  // Typed amounts are read as đồng. For another currency, the note says how much.
  const asksAmount = loan.currency === 'VND';
  const needed = {
    payment_promise: ['date'],
    hardship: ['note'],
    payment_query: asksAmount ? ['date', 'amount'] : ['date'],
  }[kind];

  const form = useForm({
    initial: { date: '', amount: '', note: '', photo: '' },
    draftName: `${flowOf({ kind, loan })}:form`,
    optional: (['date', 'amount', 'note', 'photo'] as const).filter((name) => !needed.includes(name)),
    check: () => ({ photo: preparing ? t('profile:photo.preparing') : undefined }),
    async onSubmit({ date, amount, note }) {
      const fields = { type: kind, contractNumber, date, amount, note };
      const body = new FormData();
      Object.entries(fields).forEach(([name, value]) => body.append(name, value));
      if (photo) body.append('photo', photo.blob);
      await submit([fields, photo?.blob.size], (key) => send({ key, body }).unwrap());
    },
  });

  return (
    <>
      <Form form={form} action={t('send')}>
        <div className="stack-tight">
          <h2>{t(kind)}</h2>
          <p className="small muted">{t('flows:contract', { number: contractNumber })}</p>
          <p>{t(`${kind}.about`)}</p>
        </div>
        {loan.received && <Received received={loan.received} currency={loan.currency} />}
        <PendingNotice type={kind} contractNumber={contractNumber} />
        {kind !== 'hardship' && (
          <TextField {...form.field('date')} label={t(`${kind}.date`)} hint={t('date.hint')} inputMode="numeric" />
        )}
        {asksAmount && <AmountField {...form.field('amount')} label={t(`${kind}.amount`)} hint={t('amount.hint')} />}
        <TextArea {...form.field('note')} label={t(kind === 'hardship' ? 'hardship.note' : 'note')} />
        {kind === 'payment_query' && (
          <PhotoPicker label={t('photo')} error={form.errors.photo} onPreparing={setPreparing} onPicked={setPhoto} />
        )}
        {photo && <PhotoPreview photo={photo} alt={t('photo.chosen')} onRemove={() => setPhoto(undefined)} />}
      </Form>
      <LinkButton kind="quiet" to={helpPath(contractNumber)}>
        {t('back')}
      </LinkButton>
    </>
  );
}
