import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { Channel, CodeVerified } from '@/api/schema.gen';
import { clock } from '@/i18n/format';
import { Button } from '@/ui/Button';
import { Outcome } from '@/ui/Notice';
import { useCountdown } from '@/ui/useCountdown';
import { ChannelChoice, CodeEntry, LostNumber } from './CodeForms';
import { DemoCodesLink } from './Help';
import { Loaded, Skeleton } from './Loaded';
import { useChallenge } from './useChallenge';

interface Props {
  challengeId: string;
  onRestart: () => void;
  onSent?: () => void;
  onVerified?: (result: CodeVerified) => void;
  /** For a login: whether to trust this device. */
  remember?: boolean;
  /** The code goes to a phone or e-mail that was just typed, so the borrower cannot have lost it. */
  newContact?: boolean;
  /** More for the form that takes the code. */
  extra?: ReactNode;
  /** The step that the code authorises. It is shown with its time limit. */
  children?: ReactNode;
}

/**
 * The steps of every one-time code: choose a channel, enter the code, then take the step that it authorises.
 * The gateway knows which step has been reached, so a reload loses nothing.
 */
export function CodeStep({ challengeId, onRestart, onSent, onVerified, remember, newContact, extra, children }: Props) {
  const challenge = useChallenge(challengeId, onVerified);
  if (challenge.lapsed) return <Lapsed onRestart={onRestart} />;

  const verify = (code: string) => challenge.verify(code, remember);
  const send = async (channel: Channel) => {
    await challenge.send(channel);
    onSent?.();
  };
  const readAt = challenge.query.fulfilledTimeStamp ?? 0;
  return (
    <Loaded query={challenge.query}>
      {(status) => {
        if (status.login) return <Skeleton />;
        if (status.state === 'verified') {
          return children ? (
            <TimedStep deadline={readAt + status.expiresIn * 1000} onRestart={onRestart}>
              {children}
            </TimedStep>
          ) : (
            <Lapsed onRestart={onRestart} />
          );
        }
        return (
          <div className="stack">
            {status.sentTo ? (
              <CodeEntry status={status} sentTo={status.sentTo} readAt={readAt} onVerify={verify} onResend={send}>
                {extra}
              </CodeEntry>
            ) : (
              <ChannelChoice destinations={status.destinations} onSend={send} />
            )}
            {!newContact && (
              <LostNumber
                email={status.destinations.find(({ channel }) => channel === 'email' && status.sentTo?.channel !== 'email')}
                onSend={send}
              />
            )}
            <DemoCodesLink />
          </div>
        );
      }}
    </Loaded>
  );
}

function Lapsed({ onRestart }: { onRestart: () => void }) {
  const { t } = useTranslation('identity');
  return (
    <Outcome tone="warning" title={t('code.lapsed')} text={t('code.lapsedText')}>
      <Button onClick={onRestart}>{t('code.restart')}</Button>
    </Outcome>
  );
}

function TimedStep({ deadline, onRestart, children }: { deadline: number; onRestart: () => void; children: ReactNode }) {
  const { t } = useTranslation('identity');
  const left = useCountdown(deadline);
  if (left === 0) return <Lapsed onRestart={onRestart} />;
  return (
    <div className="stack">
      <p className="small muted">{t('code.stepTime', { time: clock(left) })}</p>
      {children}
    </div>
  );
}
