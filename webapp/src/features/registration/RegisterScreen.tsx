import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { asFailure } from '@/api/failure';
import { CodeStep } from '@/flows/CodeStep';
import { NewPasswordFields } from '@/flows/fields';
import { MayHaveWorked, RestartIfInvalid, useLastStep, type LastStep } from '@/flows/lastStep';
import { FIRST_TUTORIAL, viaPinOffer } from '@/flows/pinOffer';
import { RememberChoice } from '@/flows/RememberChoice';
import { confirming, useForm } from '@/flows/useForm';
import { Whose } from '@/flows/Whose';
import { draft, endFlow, useDraft } from '@/state/draft';
import { useAppDispatch, useSession } from '@/state/hooks';
import { landing } from '@/state/landing';
import { loggedIn } from '@/state/session';
import { Button, LinkButton } from '@/ui/Button';
import { TextField, verbatim } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useSettled } from '@/ui/hooks';
import { Outcome } from '@/ui/Notice';
import { checked, registered, registrationApi, useRestart } from './registrationFlow';

const sharedDevice = draft<boolean>('registration:shared');

export function RegisterScreen() {
  const { t } = useTranslation('account');
  const restart = useRestart();
  const lastStep = useLastStep('registration');
  const [check] = useState(checked.get);
  if (!check?.challengeId) return <Navigate to="/request" replace />;
  return (
    <>
      <Whose text={t('whose.registration', { number: check.masked })} onRestart={restart} />
      {lastStep.unanswered && <MayHaveWorked>{t('unanswered.registration')}</MayHaveWorked>}
      <CodeStep challengeId={check.challengeId} onRestart={restart}>
        <AccountForm challengeId={check.challengeId} lastStep={lastStep} />
      </CodeStep>
    </>
  );
}

/** Why the username that is being typed cannot be had, if it cannot. */
function useUsernameRefusal(typed: string): string | undefined {
  const settled = useSettled(typed, 500);
  const availability = registrationApi.useUsernameFreeQuery(settled, { skip: settled.length < 3 });
  const refused = settled === typed && availability.isError ? asFailure(availability.error) : undefined;
  return refused?.message === 'USERNAME_TAKEN' ? refused.description : refused?.details.fields?.username;
}

function AccountForm({ challengeId, lastStep }: { challengeId: string; lastStep: LastStep }) {
  const { t } = useTranslation('account');
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const restart = useRestart();
  const [register] = registrationApi.useRegisterMutation();
  const [shared = false, setShared] = useDraft(sharedDevice);
  const form = useForm({
    initial: { username: '', password: '', confirm: '' },
    draftName: 'registration:account',
    check: confirming('password'),
    blame: { USERNAME_TAKEN: 'username' },
    async onSubmit({ username, password }) {
      const account = await lastStep.run(() => register({ challengeId, username, password, logIn: !shared }).unwrap());
      endFlow('registration');
      if (account.accessToken && account.user) {
        // A login drops every draft, so the result is kept after it.
        dispatch(loggedIn({ token: account.accessToken, user: account.user }));
        registered.set(account.username);
        landing.set('/register-result');
        return;
      }
      registered.set(account.username);
      await navigate('/register-result', { replace: true });
    },
  });
  const username = form.field('username');
  const refusal = useUsernameRefusal(username.value.trim());
  // After an unanswered try, it may be this very borrower who has taken the name.
  const mayBeOwn = lastStep.unanswered || form.busy;
  return (
    <>
      <Form form={form} action={t('createAccount')}>
        <TextField
          {...username}
          error={username.error ?? (mayBeOwn ? undefined : refusal)}
          label={t('username')}
          hint={t('username.hint')}
          autoComplete="username"
          {...verbatim}
        />
        <NewPasswordFields password={form.field('password')} confirm={form.field('confirm')} />
        <RememberChoice shared={shared} onChange={setShared} />
      </Form>
      <RestartIfInvalid failure={form.failure} onRestart={restart} />
    </>
  );
}

export function RegisterResultScreen() {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const { user } = useSession();
  const [username] = useState(registered.get);
  if (!username) return <Navigate to="/request" replace />;
  return (
    <Outcome tone="success" title={t('registered')} text={t('yourUsername', { username })}>
      {user ? (
        <Button onClick={() => void navigate(viaPinOffer(user, FIRST_TUTORIAL), { replace: true })}>{t('continue')}</Button>
      ) : (
        <LinkButton to="/" replace onClick={() => endFlow('registration')}>
          {t('logIn')}
        </LinkButton>
      )}
    </Outcome>
  );
}
