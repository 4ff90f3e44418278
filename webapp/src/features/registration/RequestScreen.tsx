import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import type { RegistrationCheck } from '@/api/schema.gen';
import { IdentityFields } from '@/flows/fields';
import { Help } from '@/flows/Help';
import { maskIdentityNumber } from '@/flows/masks';
import { useForm } from '@/flows/useForm';
import { Resume, Whose } from '@/flows/Whose';
import { endFlow, useDraft } from '@/state/draft';
import { LinkButton } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { Outcome } from '@/ui/Notice';
import { checked, registrationApi, useRestart } from './registrationFlow';

export function RequestScreen() {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const [earlier, setEarlier] = useDraft(checked);
  if (!earlier?.challengeId) return <IdentityStep />;

  const restart = () => {
    endFlow('registration');
    setEarlier(undefined);
  };
  return (
    <Resume
      text={t('whose.registration', { number: earlier.masked })}
      onContinue={() => void navigate('/register')}
      onRestart={restart}
    />
  );
}

function IdentityStep() {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const [check] = registrationApi.useCheckRegistrationMutation();
  const form = useForm({
    initial: { nationalId: '', dateOfBirth: '' },
    async onSubmit(identity) {
      const { status, challengeId, reason, attemptsLeft } = await check(identity).unwrap();
      endFlow('registration');
      checked.set({ status, challengeId, reason, attemptsLeft, masked: maskIdentityNumber(identity.nationalId) });
      await navigate('/request-result');
    },
  });
  return (
    <>
      <p className="muted">{t('identity.why')}</p>
      <Form form={form} action={t('continue')}>
        <IdentityFields form={form} />
      </Form>
    </>
  );
}

export function RequestResultScreen() {
  const { t } = useTranslation('account');
  const restart = useRestart();
  const [result] = useState(checked.get);
  if (!result) return <Navigate to="/request" replace />;
  return (
    <>
      <Whose text={t('whose.registration', { number: result.masked })} onRestart={restart} />
      <CheckOutcome result={result} />
    </>
  );
}

function CheckOutcome({ result }: { result: RegistrationCheck }) {
  const { t } = useTranslation(['account', 'login']);
  const again = <LinkButton to="/request">{t('check.again')}</LinkButton>;
  switch (result.status) {
    case 'unregistered':
      return (
        <Outcome tone="success" title={t('check.ok')} text={t('check.okText')}>
          <LinkButton to="/register">{t('continue')}</LinkButton>
        </Outcome>
      );
    case 'account_exists':
      return (
        <Outcome tone="info" title={t('check.exists')}>
          <LinkButton to="/">{t('logIn')}</LinkButton>
          <LinkButton kind="secondary" to="/retrieve-username">
            {t('login:forgotUsername')}
          </LinkButton>
          <LinkButton kind="secondary" to="/retrieve-password">
            {t('login:forgotPassword')}
          </LinkButton>
        </Outcome>
      );
    case 'wrong_dob':
      return (
        <Outcome tone="warning" title={t('check.wrongDob')} text={t('check.triesLeft', { left: result.attemptsLeft })}>
          {result.attemptsLeft ? again : <Help />}
        </Outcome>
      );
    case 'no_cuid':
      return (
        <Outcome tone="warning" title={t('check.unknown')} text={t('check.unknownText')}>
          {again}
          <Help />
        </Outcome>
      );
    case 'failed':
      return (
        <Outcome tone="error" title={t('check.failed')} text={result.reason === 'age' ? t('check.age') : t('check.attempts')}>
          {result.reason === 'age' && again}
          <Help />
        </Outcome>
      );
  }
}
