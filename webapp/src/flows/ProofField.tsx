import { useEffect, useEffectEvent, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { passkeysApi } from '@/api/passkeys';
import { passkeysWorkHere } from '@/api/site';
import { useSession } from '@/state/hooks';
import { Button } from '@/ui/Button';
import { PinField } from '@/ui/CodeField';
import { PasswordField } from '@/ui/Field';
import { Notice } from '@/ui/Notice';
import type { Fields } from './fields';
import { signWithPasskey } from './passkey';
import { usePinCheck } from './usePinCheck';

/** The options that a form with a ProofField gives useForm. The value `proof` is "password", "pin" or "passkey". */
export const reauthentication = {
  initial: { proof: 'password', password: '', pin: '' },
  optional: ['password', 'pin'] as ('password' | 'pin')[],
  blame: { CURRENT_PASSWORD_WRONG: 'password', CURRENT_PIN_WRONG: 'pin' } as const,
};

/** For a form with a ProofField. `proofOf` gives the request's password, PIN or passkey, whichever the borrower chose. */
export function useReauthentication() {
  const { data } = passkeysApi.usePasskeysQuery(undefined, { skip: !passkeysWorkHere() });
  const [proofOptions] = passkeysApi.usePasskeyProofOptionsMutation();
  const passkeyOffered = !!data?.passkeys.length;

  async function proofOf({ proof, password, pin }: typeof reauthentication.initial) {
    if (proof === 'passkey' && passkeyOffered) {
      const options = await proofOptions(undefined).unwrap();
      return { passkey: await signWithPasskey(options) };
    }
    return proof === 'pin' ? { pin } : { password };
  }

  return { passkeyOffered, proofOf };
}

/** Asks a borrower who is logged in to prove again who they are. */
export function ProofField({ form, passkeyOffered }: Fields<'proof' | 'password' | 'pin'> & { passkeyOffered?: boolean }) {
  const { t } = useTranslation('identity');
  const hasPin = useSession().user?.hasPin;
  const proof = form.field('proof');
  const password = form.field('password');
  const pin = form.field('pin');
  const byPin = proof.value === 'pin';
  const [hadPin] = useState(hasPin);
  const checkPin = usePinCheck();
  const switchToPassword = useEffectEvent(() => proof.onChange('password'));
  useEffect(() => {
    if (pin.error) void checkPin({ afterWrongPin: true });
  }, [pin.error, checkPin]);
  useEffect(() => {
    if (byPin && !hasPin) switchToPassword();
  }, [byPin, hasPin]);
  if (proof.value === 'passkey' && passkeyOffered) {
    return (
      <div className="stack-tight">
        <Notice>{t('proof.passkeyNext')}</Notice>
        <Button kind="quiet" onClick={() => proof.onChange('password')}>
          {t('proof.usePassword')}
        </Button>
      </div>
    );
  }
  return (
    <div className="stack-tight">
      {hadPin && !hasPin && <Notice tone="warning">{t('pin.erased')}</Notice>}
      {byPin ? (
        <PinField {...pin} error={pin.error ?? password.error} label={t('pin.current')} />
      ) : (
        <PasswordField {...password} label={t('password.current')} hint={t('proof.why')} />
      )}
      {hasPin && (
        <Button kind="quiet" onClick={() => proof.onChange(byPin ? 'password' : 'pin')}>
          {t(byPin ? 'proof.usePassword' : 'proof.usePin')}
        </Button>
      )}
      {passkeyOffered && (
        <Button kind="quiet" onClick={() => proof.onChange('passkey')}>
          {t('proof.usePasskey')}
        </Button>
      )}
    </div>
  );
}
