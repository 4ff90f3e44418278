import { Mail } from 'lucide-react';
import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure } from '@/api/failure';
import type { ChallengeStatus, Channel, Destination } from '@/api/schema.gen';
import { clock } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { Radios } from '@/ui/Choice';
import { CodeField } from '@/ui/CodeField';
import { Form } from '@/ui/Form';
import { Disclosure } from '@/ui/Lists';
import { Notice } from '@/ui/Notice';
import { useCountdown } from '@/ui/useCountdown';
import { attempt } from './attempt';
import { Help } from './Help';
import { useForm } from './useForm';

type Send = (channel: Channel) => Promise<void>;

export function ChannelChoice({ destinations, onSend }: { destinations: Destination[]; onSend: Send }) {
  const { t } = useTranslation('identity');
  const form = useForm<{ channel: Channel }>({
    initial: { channel: destinations[0]?.channel ?? 'sms' },
    onSubmit: ({ channel }) => onSend(channel),
  });
  if (!destinations.length) return <Notice tone="warning">{t('code.noContact')}</Notice>;
  const options = destinations.map(({ channel, masked }) => ({ value: channel, label: t(`channel.${channel}`), hint: masked }));
  return (
    <Form form={form} action={t('code.send')}>
      <Radios
        label={t('code.where')}
        options={options}
        value={form.values.channel}
        onChange={(channel) => form.set({ channel })}
      />
    </Form>
  );
}

/** The refusals after which the code that was typed is of no more use. */
const CODE_REFUSALS = { OTP_WRONG: 'code', OTP_EXPIRED: 'code', OTP_EXHAUSTED: 'code' } as const;

interface EntryProps {
  status: ChallengeStatus;
  sentTo: Destination;
  readAt: number;
  onVerify: (code: string) => Promise<void>;
  onResend: Send;
  children: ReactNode;
}

export function CodeEntry({ status, sentTo, readAt, onVerify, onResend, children }: EntryProps) {
  const { t } = useTranslation('identity');
  const expiresIn = useCountdown(readAt + status.expiresIn * 1000);
  const resendIn = useCountdown(readAt + status.resendIn * 1000);
  const form = useForm({
    initial: { code: '' },
    blame: CODE_REFUSALS,
    async onSubmit({ code }) {
      try {
        await onVerify(code);
      } catch (error) {
        if (asFailure(error).message in CODE_REFUSALS) form.set({ code: '' });
        throw error;
      }
    },
  });
  const timeLeft = expiresIn ? t('code.expiresIn', { time: clock(expiresIn) }) : t('code.expired');
  const resend = () =>
    attempt(
      onResend(sentTo.channel).then(() => form.set({ code: '' })),
      t('code.resent'),
    );
  return (
    <>
      <p>
        {t(`code.sent.${sentTo.channel}`)} <strong>{sentTo.masked}</strong>
      </p>
      <Form form={form} action={t('code.confirm')}>
        {children}
        <CodeField
          {...form.field('code')}
          label={t('code.label')}
          hint={status.attemptsLeft > 0 ? timeLeft : t('code.exhausted')}
          digits={status.digits}
          autoFocus
          onComplete={(code) => void form.submit({ code })}
        />
      </Form>
      <Button kind="quiet" disabled={resendIn > 0} onClick={resend}>
        {resendIn ? t('code.resendIn', { time: clock(resendIn) }) : t('code.resend')}
      </Button>
    </>
  );
}

export function LostNumber({ email, onSend }: { email: Destination | undefined; onSend: Send }) {
  const { t } = useTranslation('identity');
  return (
    <Disclosure title={t('code.lost')}>
      <p className="muted">{t('code.lostText')}</p>
      {email && (
        <Button kind="secondary" icon={Mail} onClick={() => attempt(onSend('email'))}>
          {t('code.useEmail', { email: email.masked })}
        </Button>
      )}
      <Help />
    </Disclosure>
  );
}
