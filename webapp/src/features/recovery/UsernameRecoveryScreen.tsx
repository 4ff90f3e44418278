import { useTranslation } from 'react-i18next';
import { api, post } from '@/api/api';
import type { Channel, Reminder, ReminderInput } from '@/api/schema.gen';
import { useChannelOptions } from '@/flows/channels';
import { IdentityFields } from '@/flows/fields';
import { Help } from '@/flows/Help';
import { Button, LinkButton } from '@/ui/Button';
import { Radios } from '@/ui/Choice';
import { Form } from '@/ui/Form';
import { Outcome } from '@/ui/Notice';
import { useForm } from '@/ui/useForm';

const { useRemindMutation } = api.injectEndpoints({
  endpoints: (build) => ({ remind: build.mutation<Reminder, ReminderInput>({ query: post('/recovery/username') }) }),
});

export function UsernameRecoveryScreen() {
  const { t } = useTranslation('account');
  const options = useChannelOptions();
  const [remind, { data: sent, reset }] = useRemindMutation();
  const form = useForm<{ nationalId: string; dateOfBirth: string; channel: Channel }>({
    initial: { nationalId: '', dateOfBirth: '', channel: 'sms' },
    draftName: 'identity',
    onSubmit: (values) => remind(values).unwrap(),
  });
  if (sent) {
    return (
      <Outcome tone="success" title={t('reminded')} text={t('reminded.text', { to: sent.sentTo.masked, left: sent.sendsLeft })}>
        <LinkButton to="/">{t('logIn')}</LinkButton>
        {sent.sendsLeft ? (
          <Button kind="secondary" onClick={reset}>
            {t('reminded.again')}
          </Button>
        ) : (
          <Help />
        )}
      </Outcome>
    );
  }
  return (
    <>
      <Form form={form} action={t('remind')}>
        <IdentityFields form={form} />
        <Radios
          label={t('remind.where')}
          options={options}
          value={form.values.channel}
          onChange={(channel) => form.set({ channel })}
        />
      </Form>
      {['REMINDER_LIMIT', 'IDENTITY_LIMIT', 'NO_CONTACT'].includes(form.failure?.message ?? '') && <Help />}
    </>
  );
}
