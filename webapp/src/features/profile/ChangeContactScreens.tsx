import { useTranslation } from 'react-i18next';
import { site } from '@/api/site';
import { CodeStep } from '@/flows/CodeStep';
import { PendingNotice } from '@/flows/PendingNotice';
import { ProofField, reauthentication, useReauthentication } from '@/flows/ProofField';
import type { Submit } from '@/flows/submission';
import { useForm } from '@/flows/useForm';
import { draft, useDraft } from '@/state/draft';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { Facts } from '@/ui/Lists';
import { Notice } from '@/ui/Notice';
import { ChangeRequest } from './ChangeRequest';
import { profileApi } from './profileApi';

type Kind = 'phone' | 'email';

/** A new contact, and the challenge that proves it. */
interface Proving {
  contact: string;
  challengeId: string;
}

export const ChangePhoneScreen = () => <ChangeContact kind="phone" />;
export const ChangeEmailScreen = () => <ChangeContact kind="email" />;

function ChangeContact({ kind }: { kind: Kind }) {
  const flow = `change-${kind}`;
  return (
    <ChangeRequest flow={flow} note={<RecoveryWait kind={kind} />}>
      {(submit) => <ContactSteps kind={kind} flow={flow} submit={submit} />}
    </ChangeRequest>
  );
}

function ContactSteps({ kind, flow, submit }: { kind: Kind; flow: string; submit: Submit }) {
  const { t } = useTranslation('profile');
  const [change] = profileApi.useChangeContactMutation();
  const [proving, setProving] = useDraft(draft<Proving>(`${flow}:proving`));
  const confirmation = useForm({
    initial: {},
    async onSubmit() {
      const body = { challengeId: proving?.challengeId ?? '' };
      await submit(body, (key) => change({ key, body }).unwrap());
    },
  });

  if (!proving) return <NewContactForm kind={kind} draftName={`${flow}:form`} onChecked={setProving} />;
  const retype = () => setProving(undefined);
  return (
    <>
      <Facts facts={[[t(`new.${kind}`), proving.contact]]} />
      <CodeStep newContact challengeId={proving.challengeId} onVerified={() => void confirmation.submit()} onRestart={retype}>
        <Form form={confirmation} action={t('send')} />
      </CodeStep>
      <Button kind="quiet" onClick={retype}>
        {t('retype')}
      </Button>
    </>
  );
}

function NewContactForm({ kind, draftName, onChecked }: { kind: Kind; draftName: string; onChecked: (next: Proving) => void }) {
  const { t } = useTranslation('profile');
  const [check] = profileApi.useCheckContactMutation();
  const { passkeyOffered, proofOf } = useReauthentication();
  const form = useForm({
    ...reauthentication,
    initial: { ...reauthentication.initial, phone: '', email: '' },
    draftName,
    optional: [...reauthentication.optional, kind === 'phone' ? 'email' : 'phone'],
    async onSubmit(values) {
      const contact = values[kind];
      const { challengeId } = await check({ [kind]: contact, ...(await proofOf(values)) }).unwrap();
      onChecked({ contact, challengeId });
    },
  });
  return (
    <Form form={form} action={t('continue')}>
      <PendingNotice type={`${kind}_change`} />
      <TextField
        {...form.field(kind)}
        label={t(`new.${kind}`)}
        hint={t('new.hint')}
        inputMode={kind === 'phone' ? 'tel' : 'email'}
        autoCapitalize="none"
      />
      <RecoveryWait kind={kind} />
      <ProofField form={form} passkeyOffered={passkeyOffered} />
    </Form>
  );
}

function RecoveryWait({ kind }: { kind: Kind }) {
  const { t } = useTranslation('profile');
  const hours = site.newContactWaitHours;
  return hours ? <Notice>{t(`wait.${kind}`, { hours })}</Notice> : null;
}
