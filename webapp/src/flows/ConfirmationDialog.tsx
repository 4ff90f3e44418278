import { useTranslation } from 'react-i18next';
import { api, mutation } from '@/api/api';
import { sending } from '@/api/call';
import { asError, asFailure } from '@/api/failure';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { CodeStep } from './CodeStep';
import type { ConfirmationAsked } from './confirmation';
import { ProofField, reauthentication, useReauthentication } from './ProofField';
import { useForm } from './useForm';

const { useConfirmRequestMutation } = api.injectEndpoints({
  endpoints: (build) => ({ confirmRequest: mutation(build, sending('POST /requests/confirmation')) }),
});

/** Asks for the proof that a request needs. If its challenge has lapsed, the request is sent again, which opens a new one. */
export function ConfirmationDialog({ refused, answer }: ConfirmationAsked) {
  const { t } = useTranslation('identity');
  const { proof, challengeId = '' } = refused.details;
  const sendAgain = () => answer(true);
  return (
    <Dialog title={t('proof.title')} onClose={() => answer(false)}>
      <p>{refused.description}</p>
      {proof === 'code' ? (
        <CodeStep challengeId={challengeId} onVerified={sendAgain} onRestart={sendAgain} />
      ) : (
        <SecretForm challengeId={challengeId} onDone={sendAgain} />
      )}
    </Dialog>
  );
}

function SecretForm({ challengeId, onDone }: { challengeId: string; onDone: () => void }) {
  const { t } = useTranslation('identity');
  const [confirm] = useConfirmRequestMutation();
  const { passkeyOffered, proofOf } = useReauthentication();
  const form = useForm({
    ...reauthentication,
    async onSubmit(values) {
      const { error } = await confirm({ challengeId, ...(await proofOf(values)) });
      const failure = error && asFailure(error);
      if (failure && failure.message !== 'CHALLENGE_INVALID') throw asError(failure);
      onDone();
    },
  });
  return (
    <Form form={form} action={t('code.confirm')}>
      <ProofField form={form} passkeyOffered={passkeyOffered} />
    </Form>
  );
}
