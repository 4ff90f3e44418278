import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { PendingNotice } from '@/flows/PendingNotice';
import { PhotoPicker, PhotoPreview } from '@/flows/PhotoPicker';
import { ProofField, reauthentication, useReauthentication } from '@/flows/ProofField';
import type { Submit } from '@/flows/submission';
import { useForm } from '@/flows/useForm';
import { TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { dropCardPhotos, SIDES, useCardPhotos, type Side } from './cardPhotos';
import { ChangeRequest } from './ChangeRequest';
import { profileApi } from './profileApi';

/** The gateway takes five photos, and the front and the back are two of them. */
const MAX_OTHER_PHOTOS = 3;

export function ChangeCardScreen() {
  return (
    <ChangeRequest flow="change-card" onArrived={dropCardPhotos}>
      {(submit) => <CardForm submit={submit} />}
    </ChangeRequest>
  );
}

function CardForm({ submit }: { submit: Submit }) {
  const { t } = useTranslation('profile');
  const [change] = profileApi.useChangeCardMutation();
  const { passkeyOffered, proofOf } = useReauthentication();
  const { photos, add, remove } = useCardPhotos();
  const [preparing, setPreparing] = useState<Partial<Record<Side, boolean>>>({});
  const photosOf = (side: Side) => photos.filter((photo) => photo.side === side);
  function faultOf(side: Side) {
    // Sending now would leave out the picture just chosen, or send the one that it replaces.
    if (preparing[side]) return t('photo.preparing');
    return side !== 'other' && photosOf(side).length === 0 ? t('photo.needed') : undefined;
  }
  const form = useForm({
    ...reauthentication,
    initial: { ...reauthentication.initial, nationalId: '', issueDate: '', front: '', back: '', other: '' },
    draftName: 'change-card:form',
    optional: [...reauthentication.optional, 'issueDate', ...SIDES],
    check: () => ({ front: faultOf('front'), back: faultOf('back'), other: faultOf('other') }),
    async onSubmit({ nationalId, issueDate, ...values }) {
      const body = new FormData();
      const fields: Record<string, string | undefined> = { nationalId, issueDate, ...(await proofOf(values)) };
      Object.entries(fields).forEach(([name, value]) => body.append(name, value ?? ''));
      photos.forEach(({ side, blob }) => body.append(side, blob));
      await submit([nationalId, issueDate, photos.map(({ blob }) => blob.size)], (key) => change({ key, body }).unwrap());
    },
  });
  return (
    <Form form={form} action={t('send')}>
      <PendingNotice type="identity_card_change" />
      <TextField {...form.field('nationalId')} label={t('newCard')} inputMode="numeric" />
      <TextField {...form.field('issueDate')} label={t('issueDate')} hint={t('issueDate.hint')} inputMode="numeric" />
      {SIDES.map((side) => (
        <div key={side} className="stack-tight">
          <PhotoPicker
            label={t(`photo.${side}`)}
            error={form.errors[side]}
            refusal={side === 'other' && photosOf(side).length >= MAX_OTHER_PHOTOS ? t('photo.tooMany') : undefined}
            onPreparing={(busy) => setPreparing((before) => ({ ...before, [side]: busy }))}
            onPicked={(photo) => {
              add({ ...photo, side });
              form.set({ [side]: '' });
            }}
          />
          {photosOf(side).map((photo) => (
            <PhotoPreview key={photo.url} photo={photo} alt={t(`photo.${side}`)} onRemove={() => remove(photo)} />
          ))}
        </div>
      ))}
      <ProofField form={form} passkeyOffered={passkeyOffered} />
    </Form>
  );
}
