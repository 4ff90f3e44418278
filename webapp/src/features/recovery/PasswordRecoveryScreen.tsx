import { useTranslation } from 'react-i18next';
import { useLocation } from 'react-router-dom';
import { api, mutation } from '@/api/api';
import { sending } from '@/api/call';
import { CodeStep } from '@/flows/CodeStep';
import { IdentityFields, NewPasswordFields } from '@/flows/fields';
import { Help } from '@/flows/Help';
import { MayHaveWorked, RestartIfInvalid, useLastStep } from '@/flows/lastStep';
import { maskIdentityNumber } from '@/flows/masks';
import { confirming, useForm } from '@/flows/useForm';
import { Resume, Whose } from '@/flows/Whose';
import { draft, endFlow, useDraft } from '@/state/draft';
import { LinkButton } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { Outcome } from '@/ui/Notice';
import { sayTriesLeft } from './triesLeft';

const { useCheckRecoveryMutation, useResetPasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({
    checkRecovery: mutation(build, sending('POST /recovery/password/check')),
    resetPassword: mutation(build, sending('POST /recovery/password')),
  }),
});

interface Recovery {
  challengeId: string;
  /** The identity number, masked. */
  masked: string;
  /** The entry of the browser's history that shows the flow. A reload keeps it; whoever follows a link gets another. */
  entry: string;
  /** Known once the new password is set. */
  username?: string;
}

const recoveryDraft = draft<Recovery>('recovery');

export function PasswordRecoveryScreen() {
  const { t } = useTranslation('account');
  const entry = useLocation().key;
  const [recovery, setRecovery] = useDraft(recoveryDraft);
  const startOver = (next?: Recovery) => {
    endFlow('recovery');
    setRecovery(next);
  };

  const openedAnew = recovery?.entry !== entry;
  if (!recovery || (recovery.username && openedAnew)) {
    return <IdentityStep onChecked={(challengeId, masked) => startOver({ challengeId, masked, entry })} />;
  }
  if (recovery.username) {
    return (
      <Outcome tone="success" title={t('recovered')} text={t('recovered.text', { username: recovery.username })}>
        <LinkButton to="/" replace onClick={() => endFlow('recovery')}>
          {t('logIn')}
        </LinkButton>
      </Outcome>
    );
  }
  const whose = { text: t('whose.recovery', { number: recovery.masked }), onRestart: () => startOver() };
  if (openedAnew) return <Resume {...whose} onContinue={() => setRecovery({ ...recovery, entry })} />;
  return (
    <>
      <Whose {...whose} />
      <PasswordStep
        challengeId={recovery.challengeId}
        onSet={(username) => startOver({ ...recovery, username })}
        onRestart={whose.onRestart}
      />
    </>
  );
}

function IdentityStep({ onChecked }: { onChecked: (challengeId: string, masked: string) => void }) {
  const { t } = useTranslation('account');
  const [check] = useCheckRecoveryMutation();
  const form = useForm({
    initial: { nationalId: '', dateOfBirth: '' },
    async onSubmit(identity) {
      const { challengeId } = await check(identity).unwrap().catch(sayTriesLeft);
      onChecked(challengeId, maskIdentityNumber(identity.nationalId));
    },
  });
  return (
    <>
      <p className="muted">{t('identity.why')}</p>
      <Form form={form} action={t('continue')}>
        <IdentityFields form={form} />
      </Form>
      {form.failure?.message === 'ACCOUNT_NOT_FOUND' && (
        <LinkButton kind="secondary" to="/request">
          {t('register')}
        </LinkButton>
      )}
      {(form.failure?.message === 'IDENTITY_LIMIT' || form.failure?.details.attemptsLeft === 0) && <Help />}
    </>
  );
}

interface PasswordStepProps {
  challengeId: string;
  onSet: (username: string) => void;
  onRestart: () => void;
}

function PasswordStep({ challengeId, onSet, onRestart }: PasswordStepProps) {
  const { t } = useTranslation('account');
  const [reset] = useResetPasswordMutation();
  const lastStep = useLastStep('recovery');
  const form = useForm({
    initial: { password: '', confirm: '' },
    check: confirming('password'),
    blame: { SAME_AS_OLD: 'password' },
    async onSubmit({ password }) {
      const { username } = await lastStep.run(() => reset({ challengeId, password }).unwrap());
      onSet(username);
    },
  });
  return (
    <>
      {lastStep.unanswered && <MayHaveWorked>{t('unanswered.recovery')}</MayHaveWorked>}
      <CodeStep challengeId={challengeId} onRestart={onRestart}>
        <Form form={form} action={t('setPassword')}>
          <NewPasswordFields password={form.field('password')} confirm={form.field('confirm')} />
        </Form>
        <RestartIfInvalid failure={form.failure} onRestart={onRestart} />
      </CodeStep>
    </>
  );
}
