import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useNavigate } from 'react-router-dom';
import { deviceId } from '@/api/client';
import { asError, asFailure } from '@/api/failure';
import type { User } from '@/api/schema.gen';
import { offered } from '@/api/site';
import { maskUsername } from '@/flows/masks';
import { lostPin, viaPinOffer } from '@/flows/pinOffer';
import { useAppDispatch } from '@/state/hooks';
import { landing } from '@/state/landing';
import { loggedIn } from '@/state/session';
import { toast } from '@/state/signals';
import { LinkButton } from '@/ui/Button';
import { PasswordField, TextField, verbatim } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useIsDesktop } from '@/ui/hooks';
import { useForm } from '@/flows/useForm';
import { takeEarlyReply, useEarlyEntries } from './earlyForm';
import { LOGIN_FORM, loginApi, pendingLogin } from './loginFlow';

const Captcha = lazy(async () => ({ default: (await import('@/flows/Captcha')).Captcha }));

export function PasswordLogin({ withCaptcha = false }: { withCaptcha?: boolean }) {
  const { t } = useTranslation('login');
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const desktop = useIsDesktop();
  const [login] = loginApi.useLoginMutation();
  const [captchaNeeded, setCaptchaNeeded] = useState(withCaptcha);

  function enter(token: string, user: User) {
    dispatch(loggedIn({ token, user }));
    const lost = lostPin(user.username);
    if (lost.get()) landing.set(viaPinOffer(user, landing.get(), user.hasPin));
    lost.set(false);
  }

  /** The gateway gives the same challenge again while its code is still good. */
  async function askForCode(challengeId: string, typedUsername: string) {
    if (pendingLogin.get()?.challengeId !== challengeId) {
      pendingLogin.set({ challengeId, masked: maskUsername(typedUsername.trim().toLowerCase()) });
    }
    await navigate('/chose-method-received-otp-login');
  }

  const form = useForm({
    initial: { username: '', password: '', captcha: '' },
    draftName: LOGIN_FORM,
    optional: captchaNeeded ? [] : ['captcha'],
    async onSubmit(values) {
      const { data, error } = await (takeEarlyReply(values) ?? login({ ...values, deviceId }));
      if (data?.user) return enter(data.accessToken, data.user);
      if (data?.challengeId) return askForCode(data.challengeId, values.username);
      const failure = asFailure(error);
      form.set({ captcha: '' }); // Each solution serves once.
      if (failure.details.captchaRequired && desktop && !withCaptcha) {
        toast.set({ text: failure.description, tone: 'error' });
        return navigate('/check-captcha');
      }
      setCaptchaNeeded(captchaNeeded || !!failure.details.captchaRequired);
      throw asError(failure);
    },
  });
  useEarlyEntries(form);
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
