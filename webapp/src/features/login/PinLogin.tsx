import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure } from '@/api/failure';
import type { DeviceAccount } from '@/api/schema.gen';
import { site } from '@/api/site';
import { useAppDispatch } from '@/state/hooks';
import { loggedIn } from '@/state/session';
import { loginExpected, toast } from '@/state/signals';
import { attempt } from '@/ui/actions';
import { Button } from '@/ui/Button';
import { PinField } from '@/ui/CodeField';
import { Dialog } from '@/ui/Dialog';
import { SelectField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { useIsDesktop } from '@/ui/hooks';
import { useForm } from '@/ui/useForm';
import { loginApi } from './loginFlow';
import { QuickView } from './QuickView';

/** A dialog that stays put on a desktop, and a sliding panel on a phone. A family may share the device. */
export function PinLogin({ accounts, onLeave }: { accounts: DeviceAccount[]; onLeave: () => void }) {
  const { t } = useTranslation('login');
  const dispatch = useAppDispatch();
  const desktop = useIsDesktop();
  const [pinLogin] = loginApi.usePinLoginMutation();
  const [forget] = loginApi.useForgetDeviceMutation();
  const [username, setUsername] = useState(accounts[0]?.username ?? '');
  useEffect(() => loginExpected.set(true), []);
  const form = useForm({
    initial: { pin: '' },
    blame: { LOGIN_FAILED: 'pin' },
    async onSubmit({ pin }) {
      try {
        const { accessToken, user } = await pinLogin({ pin, username }).unwrap();
        if (user) dispatch(loggedIn({ token: accessToken, user }));
      } catch (error) {
        form.set({ pin: '' });
        if (asFailure(error).details.attemptsLeft !== 0) throw error;
        toast.set({ text: asFailure(error).description, tone: 'error' });
        dispatch(loginApi.util.invalidateTags(['Devices']));
        onLeave();
      }
    },
  });
  return (
    <Dialog title={t('hello', { username })} place={desktop ? 'centre' : 'side'} onClose={desktop ? undefined : onLeave}>
      <p className="pin-brand">
        <img src={site.logoUrl} alt="" width={64} height={64} />
        <strong>{site.name}</strong>
      </p>
      {accounts.find((account) => account.username === username)?.quickView && <QuickView username={username} />}
      <Form form={form} action={t('logIn')}>
        {accounts.length > 1 && (
          <SelectField
            label={t('username')}
            value={username}
            onChange={setUsername}
            options={accounts.map((account) => ({ value: account.username, label: account.username }))}
          />
        )}
        <PinField {...form.field('pin')} label={t('pin')} autoFocus onComplete={(pin) => void form.submit({ pin })} />
      </Form>
      <Button kind="secondary" onClick={onLeave}>
        {t('notYou')}
      </Button>
      <Button kind="quiet" onClick={() => attempt(forget({ username }).unwrap().then(onLeave), t('forgotten'))}>
        {t(desktop ? 'dontRemember.computer' : 'dontRemember.phone')}
      </Button>
    </Dialog>
  );
}
