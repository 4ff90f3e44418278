import { Check, Minus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { PinField } from '@/ui/CodeField';
import { PasswordField, TextField, type FieldProps } from '@/ui/Field';

type BoundField = Omit<FieldProps, 'label'>;

/** The part of useForm that a group of fields needs. */
export interface Fields<Name extends string> {
  form: { field: (name: Name) => BoundField };
}

/** Neither a draft nor the browser's autofill keeps these, because the next person may use the same phone. */
export function IdentityFields({ form }: Fields<'nationalId' | 'dateOfBirth'>) {
  const { t } = useTranslation('identity');
  return (
    <>
      <TextField
        {...form.field('nationalId')}
        label={t('nationalId')}
        hint={t('nationalId.hint')}
        inputMode="numeric"
        autoComplete="off"
      />
      <TextField
        {...form.field('dateOfBirth')}
        label={t('dateOfBirth')}
        hint={t('date.hint')}
        inputMode="numeric"
        autoComplete="off"
      />
    </>
  );
}

/** These guide the typing. The gateway decides. */
const PASSWORD_HINTS = [
  ['length', /^\S{8,}$/u],
  ['cases', /^(?=.*\p{Lu})(?=.*\p{Ll})/u],
  ['digit', /\d/],
  ['symbol', /[\p{P}\p{S}]/u],
] as const;

export function NewPasswordFields({ password, confirm }: { password: BoundField; confirm: BoundField }) {
  const { t } = useTranslation('identity');
  const hints = (
    <ul className="plain-list">
      {PASSWORD_HINTS.map(([name, pattern]) => (
        <li key={name} className="spread">
          {pattern.test(password.value) ? <Check color="var(--success)" /> : <Minus />}
          <span className="grow">{t(`password.${name}`)}</span>
        </li>
      ))}
    </ul>
  );
  return (
    <>
      <PasswordField {...password} label={t('password.new')} hint={hints} autoComplete="new-password" />
      <PasswordField {...confirm} label={t('password.confirm')} autoComplete="new-password" />
    </>
  );
}

export function NewPinFields({ form }: Fields<'pin' | 'confirm'>) {
  const { t } = useTranslation('identity');
  return (
    <>
      <PinField {...form.field('pin')} label={t('pin.new')} hint={t('pin.hint')} />
      <PinField {...form.field('confirm')} label={t('pin.confirm')} />
    </>
  );
}
