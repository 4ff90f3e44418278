import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure } from '@/api/failure';
import type { DeviceAccount } from '@/api/schema.gen';
import { passkeysWorkHere } from '@/api/site';
import { lostPin } from '@/flows/pinOffer';
import { useAppDispatch, useSession } from '@/state/hooks';
import { loggedIn } from '@/state/session';
import { loginExpected, toast } from '@/state/signals';
import { Button } from '@/ui/Button';
import { PinField } from '@/ui/CodeField';
import { Dialog } from '@/ui/Dialog';
import { SelectField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useIsDesktop } from '@/ui/hooks';
import { Notice } from '@/ui/Notice';
import { useForm } from '@/flows/useForm';
import { useEarlyPin } from './earlyPin';
import { loginApi } from './loginFlow';
import { PasskeyLogin } from './PasskeyLogin';
import { PinBrand } from './PinBrand';
import { QuickView } from './QuickView';
import { ScamWarning } from './ScamWarning';

export interface PinLoginProps {
  accounts: DeviceAccount[];
  onLeave: () => void;
  /** The person's PIN is forgotten or erased, so they need their password. */
  onPinLost: (username: string) => void;
}

/** A dialog that stays put on a desktop, and a sliding panel on a phone. A family may share the device. */
export function PinLogin({ accounts, onLeave, onPinLost }: PinLoginProps) {
  const { t } = useTranslation('login');
  const desktop = useIsDesktop();
  const timedOut = useSession().ended === 'timeout';
  const [chosen, setChosen] = useState<string>();
  const [forgetting, setForgetting] = useState(false);
  useEffect(() => loginExpected.set(true), []);
  const account = accounts.find(({ username }) => username === chosen) ?? accounts[0];
  if (!account) return null;

  const { username } = account;
  return (
    <Dialog title={t('hello', { username })} place={desktop ? 'centre' : 'side'} onClose={desktop ? undefined : onLeave}>
      {forgetting ? (
        <ForgetDevice username={username} onForgotten={onLeave} onKept={() => setForgetting(false)} />
      ) : (
        <>
          <PinBrand />
          {timedOut && <TimedOut />}
          {accounts.length > 1 && (
            <SelectField
              label={t('username')}
              value={username}
              onChange={setChosen}
              options={accounts.map((each) => ({ value: each.username, label: each.username }))}
            />
          )}
          {account.quickView && <QuickView username={username} />}
          <PinForm
            key={username}
            username={username}
            isOnlyAccount={accounts.length === 1}
            onErased={() => onPinLost(username)}
          />
          <div className="stack-tight">
            {passkeysWorkHere() && <PasskeyLogin />}
            <Button kind="secondary" onClick={onLeave}>
              {t('notYou')}
            </Button>
            <Button kind="quiet" onClick={() => onPinLost(username)}>
              {t('forgotPin')}
            </Button>
            <Button kind="quiet" onClick={() => setForgetting(true)}>
              {t(desktop ? 'dontRemember.computer' : 'dontRemember.phone')}
            </Button>
          </div>
          <ScamWarning />
        </>
      )}
    </Dialog>
  );
}

/** Takes the place of the toast, which would cover the panel's greeting. */
function TimedOut() {
  const { t } = useTranslation();
  useEffect(() => toast.set(null), []);
  return <Notice tone="warning">{t('session.ended')}</Notice>;
}

function PinForm({ username, isOnlyAccount, onErased }: { username: string; isOnlyAccount: boolean; onErased: () => void }) {
  const { t } = useTranslation('login');
  const dispatch = useAppDispatch();
  const [pinLogin] = loginApi.usePinLoginMutation();
  const form = useForm({
    initial: { pin: '' },
    blame: { LOGIN_FAILED: 'pin' },
    async onSubmit({ pin }) {
      try {
        const { accessToken, user } = await pinLogin({ pin, username }).unwrap();
        lostPin(username).set(false);
        if (user) dispatch(loggedIn({ token: accessToken, user }));
      } catch (error) {
        form.set({ pin: '' });
        if (asFailure(error).details.attemptsLeft !== 0) throw error;
        toast.set({ text: asFailure(error).description, tone: 'error' });
        dispatch(loginApi.util.invalidateTags(['Devices']));
        onErased();
      }
    },
  });
  useEarlyPin(form, isOnlyAccount);
  return (
    <Form form={form} action={t('logIn')}>
      <PinField {...form.field('pin')} label={t('pin')} autoFocus onComplete={(pin) => void form.submit({ pin })} />
    </Form>
  );
}

function ForgetDevice({ username, onForgotten, onKept }: { username: string; onForgotten: () => void; onKept: () => void }) {
  const { t } = useTranslation('login');
  const [forget] = loginApi.useForgetDeviceMutation();
  const form = useForm({
    initial: {},
    async onSubmit() {
      await forget({ username }).unwrap();
      lostPin(username).set(false);
      toast.set({ text: t('forgotten'), tone: 'success' });
      onForgotten();
    },
  });
  return (
    <>
      <Form form={form} action={t('forget')}>
        <p>{t('forget.text', { username })}</p>
      </Form>
      <Button kind="secondary" autoFocus onClick={onKept}>
        {t('forget.keep')}
      </Button>
    </>
  );
}
