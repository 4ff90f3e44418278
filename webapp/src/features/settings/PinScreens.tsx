import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useNavigate } from 'react-router-dom';
import { borrowerApi } from '@/api/borrower';
import { asFailure } from '@/api/failure';
import { attempt } from '@/flows/attempt';
import { NewPinFields } from '@/flows/fields';
import { lostPin } from '@/flows/pinOffer';
import { confirming, useForm } from '@/flows/useForm';
import { usePinCheck } from '@/flows/usePinCheck';
import { useAppDispatch, useSession } from '@/state/hooks';
import { userChanged } from '@/state/session';
import { toast } from '@/state/signals';
import { Toggle } from '@/ui/Choice';
import { PinField } from '@/ui/CodeField';
import { PasswordField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { Notice } from '@/ui/Notice';
import { useSavePin } from './useSavePin';

/** A change is proved by the current PIN, and a first PIN by the password. */
function PinForm({ proof, onSaved }: { proof: 'currentPin' | 'password'; onSaved: () => unknown }) {
  const { t } = useTranslation(['settings', 'identity']);
  const dispatch = useAppDispatch();
  const savePin = useSavePin();
  const { user } = useSession();
  const checkPin = usePinCheck();
  const form = useForm({
    initial: { [proof]: '', pin: '', confirm: '' },
    check: confirming('pin'),
    blame: { CURRENT_PIN_WRONG: proof, CURRENT_PASSWORD_WRONG: proof, SAME_AS_OLD: 'pin' },
    async onSubmit(values) {
      try {
        await savePin({ pin: values.pin, [proof]: values[proof] });
      } catch (error) {
        const afterWrongPin = asFailure(error).message === 'CURRENT_PIN_WRONG';
        if (proof === 'currentPin') await checkPin({ afterWrongPin });
        if (afterWrongPin) form.set({ [proof]: '' });
        throw error;
      }
      if (user) lostPin(user.username).set(false);
      dispatch(userChanged({ hasPin: true, pinExpiresOn: undefined }));
      toast.set({ text: t('pinSaved'), tone: 'success' });
      onSaved();
    },
  });
  return (
    <Form form={form} action={t('savePin')}>
      {proof === 'password' ? (
        <PasswordField {...form.field(proof)} label={t('identity:password.current')} />
      ) : (
        <PinField {...form.field(proof)} label={t('identity:pin.current')} />
      )}
      <NewPinFields form={form} />
    </Form>
  );
}

export function ChangePinScreen() {
  const { t } = useTranslation('identity');
  const navigate = useNavigate();
  const hasPin = useSession().user?.hasPin;
  const [hadPin] = useState(hasPin);
  if (!hadPin) return <Navigate to="/customer/setting/login-with-pin" replace />;
  const proof = hasPin ? 'currentPin' : 'password';
  return (
    <>
      {!hasPin && <Notice tone="warning">{t('pin.erased')}</Notice>}
      <PinForm key={proof} proof={proof} onSaved={() => navigate('/customer/setting/security', { replace: true })} />
    </>
  );
}

export function PinSettingScreen() {
  const { t } = useTranslation('settings');
  const dispatch = useAppDispatch();
  const { user } = useSession();
  const [removePin] = borrowerApi.useRemovePinMutation();
  const [creating, setCreating] = useState(false);
  const checkPin = usePinCheck();
  useEffect(() => void checkPin(), [checkPin]);
  if (!user?.trusted) return <Notice>{t('untrusted')}</Notice>;
  async function turnOff() {
    await removePin(undefined).unwrap();
    dispatch(userChanged({ hasPin: false }));
  }
  const change = (on: boolean) => {
    setCreating(on);
    if (user.hasPin) attempt(turnOff());
  };
  return (
    <>
      <Toggle role="switch" label={t('pinLogin')} hint={t('thisDevice')} checked={user.hasPin || creating} onChange={change} />
      {creating && <PinForm proof="password" onSaved={() => setCreating(false)} />}
    </>
  );
}
