import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { IdentityFields } from '@/flows/fields';
import { Help } from '@/flows/Help';
import { LinkButton } from '@/ui/Button';
import { Form } from '@/ui/Form';
import { Outcome } from '@/ui/Notice';
import { useForm } from '@/ui/useForm';
import { checked, registrationApi } from './registrationFlow';

export function RequestScreen() {
  const { t } = useTranslation('account');
  const navigate = useNavigate();
  const [check] = registrationApi.useCheckRegistrationMutation();
  const form = useForm({
    initial: { nationalId: '', dateOfBirth: '' },
    draftName: 'identity',
    async onSubmit(identity) {
      checked.set(await check(identity).unwrap());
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
  const { t } = useTranslation(['account', 'login']);
  const result = checked.get();
  const again = <LinkButton to="/request">{t('check.again')}</LinkButton>;
  switch (result?.status) {
    case undefined:
      return <Navigate to="/request" replace />;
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
