import { useTranslation } from 'react-i18next';
import { CodeStep } from '@/flows/CodeStep';
import { ProofField, reauthentication } from '@/flows/fields';
import { PendingNotice, RequestResult } from '@/flows/Request';
import { useSubmission } from '@/flows/submission';
import { draft, useDraft } from '@/state/draft';
import { Button } from '@/ui/Button';
import { TextField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useForm } from '@/ui/useForm';
import { profileApi } from './profileApi';

export const ChangePhoneScreen = () => <ChangeContact kind="phone" />;
export const ChangeEmailScreen = () => <ChangeContact kind="email" />;

function ChangeContact({ kind }: { kind: 'phone' | 'email' }) {
  const { t } = useTranslation('profile');
  const { requestId, submit } = useSubmission();
  const [check] = profileApi.useCheckContactMutation();
  const [change] = profileApi.useChangeContactMutation();
  const [challengeId, setChallengeId] = useDraft(draft<string>(`challenge:${kind}`));
  const form = useForm({
    ...reauthentication,
    initial: { ...reauthentication.initial, phone: '', email: '' },
    draftName: `change:${kind}`,
    optional: [...reauthentication.optional, kind === 'phone' ? 'email' : 'phone'],
    onSubmit: async (values) =>
      setChallengeId((await check({ [kind]: values[kind], ...reauthentication.of(values) }).unwrap()).challengeId),
  });
  const confirmation = useForm({
    initial: {},
    async onSubmit() {
      const body = { challengeId: challengeId ?? '' };
      await submit(body, (key) => change({ key, body }).unwrap());
      form.forget();
      setChallengeId(undefined);
    },
  });

  if (requestId) return <RequestResult id={requestId} />;
  if (challengeId) {
    return (
      <>
        <CodeStep
          challengeId={challengeId}
          onVerified={() => void confirmation.submit()}
          onRestart={() => setChallengeId(undefined)}
        >
          <Form form={confirmation} action={t('send')} />
        </CodeStep>
        <Button kind="quiet" onClick={() => setChallengeId(undefined)}>
          {t('retype')}
        </Button>
      </>
    );
  }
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
      <ProofField form={form} />
    </Form>
  );
}
