import '@/ui/Lists.css'; // Other screens build on these styles, so they load first.
import '@/ui/Dialog.css'; // The early PIN panel needs these two before any script.
import '@/ui/CodeField.css';
import './HomeScreen.css';
import { BookOpen, KeyRound } from 'lucide-react';
import { lazy, Suspense, useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useNavigate } from 'react-router-dom';
import { asFailure } from '@/api/failure';
import { offered, passkeysWorkHere, site } from '@/api/site';
import { DemoCodesLink } from '@/flows/Help';
import { Unavailable } from '@/flows/Loaded';
import { onDemand } from '@/flows/onDemand';
import { lostPin } from '@/flows/pinOffer';
import { draft, useDraft } from '@/state/draft';
import { useSession } from '@/state/hooks';
import { Button, LinkButton } from '@/ui/Button';
import { useHydrated, useIsDesktop } from '@/ui/hooks';
import { Notice } from '@/ui/Notice';
import { askForAccountsAhead, deviceApi } from './deviceAccounts';
import { knowsNobody } from './deviceGuess';
import { closeEarlyPin } from './earlyPin';
import { loginForm } from './loginFlow';
import { PasswordLogin } from './PasswordLogin';
import type { PinLoginProps } from './PinLogin';
import { ScamWarning } from './ScamWarning';

const PasskeyLogin = lazy(async () => ({ default: (await import('./PasskeyLogin')).PasskeyLogin }));
const PinLogin = onDemand<'PinLogin', PinLoginProps>(() => import('./PinLogin'), 'PinLogin');
const QuickView = lazy(async () => ({ default: (await import('./QuickView')).QuickView }));
const WelcomePoints = lazy(async () => ({ default: (await import('./WelcomePoints')).WelcomePoints }));

/** Set once the borrower has chosen the password, or has begun to type it. app/early.ts reads it too. */
const pinDeclined = draft<boolean>('pinDeclined');
/** The username of somebody who turned to the password for want of their PIN. */
const withoutPin = draft<string>('login:withoutPin');

/** Sends for all that the PIN panel needs, so that it arrives while the app draws its first screen. */
export function preparePinLogin() {
  if (knowsNobody()) return;
  askForAccountsAhead();
  void Promise.allSettled([PinLogin.preload()]);
}

export function HomeScreen() {
  const { t } = useTranslation('login');
  const navigate = useNavigate();
  const desktop = useIsDesktop();
  const hydrated = useHydrated();
  const atPinRoute = useLocation().pathname === '/login-by-pin';
  const { ended } = useSession();
  const device = deviceApi.useDeviceAccountsQuery(undefined);
  const accounts = device.data?.accounts ?? [];
  const withPin = accounts.filter((account) => account.hasPin);
  const [declined, setDeclined] = useState(pinDeclined.get() ?? false);
  const [needsNewPin, setNeedsNewPin] = useDraft(withoutPin);
  const pinWanted = !!withPin[0] && !declined && ended !== 'otherDevice';
  const pinLikely = device.isLoading && !declined && !knowsNobody();
  const passkeys = hydrated ? passkeysWorkHere() : site.passkeyOrigins?.includes(location.origin);
  const pinUnknown = device.isError && !device.data && !knowsNobody();

  useEffect(() => {
    if (!device.isLoading && !pinWanted) closeEarlyPin();
  }, [device.isLoading, pinWanted]);

  const choosePin = (wanted: boolean) => {
    pinDeclined.set(!wanted);
    setDeclined(!wanted);
    if (!wanted && atPinRoute) void navigate('/', { replace: true });
  };
  const replacePin = (username: string) => {
    lostPin(username).set(true);
    loginForm.set({ username });
    setNeedsNewPin(username);
    choosePin(false);
  };
  const quickViews = pinWanted || atPinRoute ? [] : accounts.filter((account) => account.quickView);
  if (desktop && pinWanted && !atPinRoute) return <Navigate to="/login-by-pin" replace />;
  if (atPinRoute && device.data && !withPin[0]) return <Navigate to="/" replace />;

  return (
    <div className="content welcome">
      <div className="welcome-brand">
        <h1>{t('headline')}</h1>
        <div className="welcome-points">
          <Suspense>{desktop && <WelcomePoints />}</Suspense>
        </div>
        <ScamWarning />
      </div>
      <div className={pinLikely ? 'stack-tight held-back' : 'stack-tight'}>
        {pinUnknown && <Unavailable text={asFailure(device.error).description} onRetry={device.refetch} />}
        {quickViews.map(({ username }) => (
          <div key={username} className="card">
            <Suspense>
              <QuickView username={username} />
            </Suspense>
          </div>
        ))}
        <div className="card stack-tight" onInput={() => device.isLoading && choosePin(false)}>
          {needsNewPin && <Notice>{t('newPinAfterLogin')}</Notice>}
          <PasswordLogin key={needsNewPin} />
          {passkeys && (
            <div className="passkey-place stack-tight">
              <Suspense>{hydrated && <PasskeyLogin />}</Suspense>
            </div>
          )}
          {withPin[0] && (
            <Button kind="secondary" icon={KeyRound} onClick={() => choosePin(true)}>
              {t('usePin')}
            </Button>
          )}
          {offered('identityCheck') && (
            <LinkButton kind="secondary" to="/request">
              {t('register')}
            </LinkButton>
          )}
        </div>
        <LinkButton kind="quiet" icon={BookOpen} to="/tutorial">
          {t('howItWorks')}
        </LinkButton>
        {/* Only the browser knows this link's address, and React mends no attribute of HTML that it takes over. */}
        <DemoCodesLink key={String(hydrated)} />
      </div>
      {withPin[0] && (pinWanted || atPinRoute) && (
        <Suspense>
          <PinLogin accounts={withPin} onLeave={() => choosePin(false)} onPinLost={replacePin} />
        </Suspense>
      )}
    </div>
  );
}
