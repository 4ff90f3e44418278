import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { api, mutation } from '@/api/api';
import { sending } from '@/api/call';
import type { Channel, IdentityInput, Reminder } from '@/api/schema.gen';
import { useChannelOptions } from '@/flows/channels';
import { IdentityFields } from '@/flows/fields';
import { Help } from '@/flows/Help';
import { maskIdentityNumber } from '@/flows/masks';
import { useForm } from '@/flows/useForm';
import { Whose } from '@/flows/Whose';
import { draft, useDraft } from '@/state/draft';
import { Button, LinkButton } from '@/ui/Button';
import { Radios } from '@/ui/Choice';
import { Form } from '@/ui/Form';
import { Outcome } from '@/ui/Notice';
import { sayTriesLeft } from './triesLeft';

const { useRemindMutation } = api.injectEndpoints({
  endpoints: (build) => ({ remind: mutation(build, sending('POST /recovery/username')) }),
});

const reminderDraft = draft<Reminder & { masked: string }>('reminder');

export function UsernameRecoveryScreen() {
  const { t } = useTranslation('account');
  const [sent, setSent] = useDraft(reminderDraft);
  // Held in memory and never shown again, only so that the username can be sent once more.
  const [identity, setIdentity] = useState<IdentityInput>();
  const [resending, setResending] = useState(false);
  const showSent = (reminder: Reminder, asked: IdentityInput) => {
    setSent({ ...reminder, masked: maskIdentityNumber(asked.nationalId) });
    setIdentity(asked);
    setResending(false);
  };
  const restart = () => {
    setSent(undefined);
    setIdentity(undefined);
    setResending(false);
  };

  if (!sent) return <ReminderForm onSent={showSent} />;
  return (
    <>
      <Whose text={t('whose.reminder', { number: sent.masked })} onRestart={restart} />
      {resending ? (
        <ReminderForm known={identity} onSent={showSent} />
      ) : (
        <Outcome tone="success" title={t('reminded')} text={t('reminded.text', { to: sent.sentTo.masked, left: sent.sendsLeft })}>
          <LinkButton to="/" onClick={() => reminderDraft.set(undefined)}>
            {t('logIn')}
          </LinkButton>
          {sent.sendsLeft ? (
            <Button kind="secondary" onClick={() => setResending(true)}>
              {t('reminded.again')}
            </Button>
          ) : (
            <Help />
          )}
        </Outcome>
      )}
    </>
  );
}

function ReminderForm({ known, onSent }: { known?: IdentityInput; onSent: (sent: Reminder, asked: IdentityInput) => void }) {
  const { t } = useTranslation('account');
  const options = useChannelOptions();
  const [remind] = useRemindMutation();
  const form = useForm<{ nationalId: string; dateOfBirth: string; channel: Channel }>({
    initial: { nationalId: '', dateOfBirth: '', channel: options[0]?.value ?? 'sms', ...known },
    onSubmit: async (values) => onSent(await remind(values).unwrap().catch(sayTriesLeft), values),
  });
  const stuck = ['REMINDER_LIMIT', 'IDENTITY_LIMIT', 'NO_CONTACT'].includes(form.failure?.message ?? '');
  return (
    <>
      <Form form={form} action={t('remind')}>
        {!known && <IdentityFields form={form} />}
        <Radios
          label={t('remind.where')}
          options={options}
          value={form.values.channel}
          onChange={(channel) => form.set({ channel })}
        />
      </Form>
      {(stuck || form.failure?.details.attemptsLeft === 0) && <Help />}
    </>
  );
}
