import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, mutation } from '@/api/api';
import { sending } from '@/api/call';
import { NewPasswordFields } from '@/flows/fields';
import { confirming, useForm } from '@/flows/useForm';
import { useAppDispatch, useSession } from '@/state/hooks';
import { userLoaded } from '@/state/session';
import { toast } from '@/state/signals';
import { LinkButton } from '@/ui/Button';
import { PasswordField } from '@/ui/Field';
import { Form } from '@/ui/Form';
import { Notice, Outcome } from '@/ui/Notice';

const { useChangePasswordMutation } = api.injectEndpoints({
  endpoints: (build) => ({ changePassword: mutation(build, sending('PUT /auth/password')) }),
});

function PasswordForm({ onChanged }: { onChanged: () => unknown }) {
  const { t } = useTranslation(['account', 'identity']);
  const dispatch = useAppDispatch();
  const [change] = useChangePasswordMutation();
  const form = useForm({
    initial: { currentPassword: '', newPassword: '', confirm: '' },
    check: confirming('newPassword'),
    blame: { CURRENT_PASSWORD_WRONG: 'currentPassword', SAME_AS_OLD: 'newPassword' },
    async onSubmit({ currentPassword, newPassword }) {
      dispatch(userLoaded(await change({ currentPassword, newPassword }).unwrap()));
      onChanged();
    },
  });
  return (
    <Form form={form} action={t('changePassword')}>
      <PasswordField {...form.field('currentPassword')} label={t('identity:password.current')} />
      <NewPasswordFields password={form.field('newPassword')} confirm={form.field('confirm')} />
    </Form>
  );
}

export function ChangePasswordScreen() {
  const { t } = useTranslation('account');
  const [changed, setChanged] = useState(false);
  if (!changed) return <PasswordForm onChanged={() => setChanged(true)} />;
  return (
    <Outcome tone="success" title={t('passwordChanged')} text={t('othersShutOut')}>
      <LinkButton to="/customer/setting/security" replace>
        {t('done')}
      </LinkButton>
    </Outcome>
  );
}

/** The route's guard moves the borrower on once nothing is owed. */
export function OwedPasswordScreen() {
  const { t } = useTranslation('account');
  const announce = () => toast.set({ text: `${t('passwordChanged')}. ${t('othersShutOut')}`, tone: 'success' });
  return (
    <>
      <Notice>{useSession().owed === 'default' ? t('owed.default') : t('owed.expired')}</Notice>
      <PasswordForm onChanged={announce} />
    </>
  );
}
