import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import type { CodeVerified } from '@/api/schema.gen';
import { CodeStep } from '@/flows/CodeStep';
import { FIRST_TUTORIAL, lostPin, viaPinOffer } from '@/flows/pinOffer';
import { RememberChoice } from '@/flows/RememberChoice';
import { Whose } from '@/flows/Whose';
import { endFlow, useDraft } from '@/state/draft';
import { useAppDispatch } from '@/state/hooks';
import { landing } from '@/state/landing';
import { loggedIn } from '@/state/session';
import { loginExpected } from '@/state/signals';
import { pendingLogin } from './loginFlow';

export function LoginCodeScreen() {
  const { t } = useTranslation('login');
  const dispatch = useAppDispatch();
  const navigate = useNavigate();
  const [pending, setPending] = useDraft(pendingLogin);
  if (!pending) return <Navigate to="/" replace />;

  const finish = ({ accessToken, user, firstLogin }: CodeVerified) => {
    if (!accessToken || !user) return;
    dispatch(loggedIn({ token: accessToken, user }));
    lostPin(user.username).set(false);
    landing.set(viaPinOffer(user, firstLogin ? FIRST_TUTORIAL : landing.get()));
  };
  const awaitCode = () => {
    loginExpected.set(true);
    void navigate('/send-verify-otp', { replace: true });
  };
  const restart = () => {
    endFlow('login');
    setPending(undefined);
  };
  return (
    <>
      <Whose text={t('whose', { username: pending.masked })} onRestart={restart} />
      <CodeStep
        challengeId={pending.challengeId}
        remember={!pending.shared}
        onSent={awaitCode}
        onVerified={finish}
        onRestart={restart}
        extra={<RememberChoice shared={!!pending.shared} onChange={(shared) => setPending({ ...pending, shared })} />}
      />
    </>
  );
}
