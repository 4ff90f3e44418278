import { Trash2 } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure, isUnanswered } from '@/api/failure';
import { passkeysApi } from '@/api/passkeys';
import type { PasskeyInfo } from '@/api/schema.gen';
import { makePasskey } from '@/flows/passkey';
import { ProofField, reauthentication, useReauthentication } from '@/flows/ProofField';
import { useForm } from '@/flows/useForm';
import { toast } from '@/state/signals';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';

export function AddPasskey({ onClose }: { onClose: () => void }) {
  const { t } = useTranslation(['passkeys', 'identity']);
  const [creationOptions] = passkeysApi.usePasskeyCreationOptionsMutation();
  const [add] = passkeysApi.useAddPasskeyMutation();
  const { passkeyOffered, proofOf } = useReauthentication();
  // After a lost reply the device has its passkey already, so the next try sends the same one.
  const unanswered = useRef<string>(undefined);
  async function create(values: typeof reauthentication.initial) {
    const proof = await proofOf(values);
    const options = await creationOptions(proof).unwrap();
    return makePasskey(options);
  }
  const form = useForm({
    ...reauthentication,
    async onSubmit(values) {
      const passkey = unanswered.current ?? (await create(values));
      try {
        await add({ passkey }).unwrap();
      } catch (error) {
        unanswered.current = isUnanswered(error) ? passkey : undefined;
        throw error;
      }
      toast.set({ text: t('added'), tone: 'success' });
      onClose();
    },
  });
  return (
    <Dialog title={t('add')} onClose={onClose}>
      <Form form={form} action={t('add.continue')}>
        <p>{t('add.text')}</p>
        <ProofField form={form} passkeyOffered={passkeyOffered} />
      </Form>
    </Dialog>
  );
}

export function EditPasskey({ passkey, onClose }: { passkey: PasskeyInfo; onClose: () => void }) {
  const { t } = useTranslation('passkeys');
  const [removing, setRemoving] = useState(false);
  const [rename] = passkeysApi.useRenamePasskeyMutation();
  const form = useForm({
    initial: { name: passkey.name },
    async onSubmit({ name }) {
      await rename({ id: passkey.id, name }).unwrap();
      onClose();
    },
  });
  return (
    <Dialog title={passkey.name} onClose={onClose}>
      {removing ? (
        <Removal id={passkey.id} onRemoved={onClose} onKept={() => setRemoving(false)} />
      ) : (
        <>
          <Form form={form} action={t('rename')}>
            <TextField {...form.field('name')} label={t('name')} hint={t('name.hint')} autoComplete="off" />
          </Form>
          <Button kind="quiet" icon={Trash2} onClick={() => setRemoving(true)}>
            {t('remove')}
          </Button>
        </>
      )}
    </Dialog>
  );
}

function Removal({ id, onRemoved, onKept }: { id: string; onRemoved: () => void; onKept: () => void }) {
  const { t } = useTranslation('passkeys');
  const [remove] = passkeysApi.useRemovePasskeyMutation();
  const form = useForm({
    initial: {},
    async onSubmit() {
      try {
        await remove(id).unwrap();
      } catch (error) {
        if (asFailure(error).message !== 'NOT_FOUND') throw error; // A try whose reply was lost has removed it.
      }
      toast.set({ text: t('removed'), tone: 'success' });
      onRemoved();
    },
  });
  return (
    <>
      <Form form={form} action={t('remove')}>
        <p>{t('remove.text')}</p>
      </Form>
      <Button kind="secondary" autoFocus onClick={onKept}>
        {t('remove.keep')}
      </Button>
    </>
  );
}
