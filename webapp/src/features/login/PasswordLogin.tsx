import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { deviceId } from '@/api/client';
import { asFailure } from '@/api/failure';
import { offered } from '@/api/site';
import { useAppDispatch } from '@/state/hooks';
import { loggedIn } from '@/state/session';
import { loginExpected, toast } from '@/state/signals';
import { LinkButton } from '@/ui/Button';
import { PasswordField, TextField, verbatim } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useIsDesktop } from '@/ui/hooks';
import { useForm } from '@/ui/useForm';
import { loginApi, loginChallenge } from './loginFlow';

const Captcha = lazy(async () => ({ default: (await import('@/flows/Captcha')).Captcha }));

export function PasswordLogin({ withCaptcha = false }: { withCaptcha?: boolean }) {
  const { t } = useTranslation('login');
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const desktop = useIsDesktop();
  const [login] = loginApi.useLoginMutation();
  const [captchaNeeded, setCaptchaNeeded] = useState(withCaptcha);
  const form = useForm({
    initial: { username: '', password: '', captcha: '' },
    draftName: 'login',
    optional: captchaNeeded ? [] : ['captcha'],
    async onSubmit(values) {
      loginExpected.set(true);
      const { data, error } = await login({ ...values, deviceId });
      if (data?.user) return dispatch(loggedIn({ token: data.accessToken, user: data.user }));
      if (data) {
        loginChallenge.set(data.challengeId);
        return navigate('/chose-method-received-otp-login');
      }
      const failure = asFailure(error);
      form.set({ captcha: '' }); // Each solution serves once.
      if (failure.details.captchaRequired && desktop && !withCaptcha) {
        toast.set({ text: failure.description, tone: 'error' });
        return navigate('/check-captcha');
      }
      setCaptchaNeeded(captchaNeeded || !!failure.details.captchaRequired);
      throw Object.assign(new Error(), failure);
    },
  });
  return (
    <div className="stack-tight">
      <Form form={form} action={t('logIn')}>
        <TextField {...form.field('username')} label={t('username')} autoComplete="username" {...verbatim} />
        <PasswordField {...form.field('password')} label={t('password')} />
        {captchaNeeded && (
          <Suspense>
            <Captcha {...form.field('captcha')} />
          </Suspense>
        )}
      </Form>
      {offered('identityCheck') && (
        <div className="spread">
          <LinkButton kind="quiet" to="/retrieve-password">
            {t('forgotPassword')}
          </LinkButton>
          <LinkButton kind="quiet" to="/retrieve-username">
            {t('forgotUsername')}
          </LinkButton>
        </div>
      )}
    </div>
  );
}
