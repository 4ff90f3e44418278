import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Reminders } from '@/api/schema.gen';
import { attempt } from '@/flows/attempt';
import { Loaded } from '@/flows/Loaded';
import { useAppDispatch, useSession } from '@/state/hooks';
import { Toggle } from '@/ui/Choice';
import { Notice } from '@/ui/Notice';
import { pushObstacle, subscribe } from './push';
import { remindersApi } from './remindersApi';

interface Props {
  reminders: Reminders;
}

export function RemindersScreen() {
  const { t } = useTranslation('reminders');
  return (
    <Loaded query={remindersApi.useRemindersQuery(undefined)}>
      {(reminders) =>
        reminders.pushKey || reminders.smsOffered ? (
          <>
            <p>{t('why')}</p>
            {reminders.pushKey && <PushSwitch reminders={reminders} pushKey={reminders.pushKey} />}
            {reminders.smsOffered && <SmsSwitch reminders={reminders} />}
            <Schedule reminders={reminders} />
          </>
        ) : (
          <Notice>{t('notOffered')}</Notice>
        )
      }
    </Loaded>
  );
}

/** Saves a choice, and then shows what the gateway holds: a change whose reply was lost may have been made. */
function useSaving() {
  const { t } = useTranslation();
  const dispatch = useAppDispatch();
  return async (change: Promise<Reminders>) => {
    attempt(change, t('saved'));
    await change.catch(() => undefined);
    await dispatch(remindersApi.endpoints.reminders.initiate(undefined, { subscribe: false, forceRefetch: true }));
  };
}

/** A switch that shows where it is going while its change is under way, and takes no other meanwhile. */
function useSwitch(saved: boolean, change: (on: boolean) => Promise<void>) {
  const [wanted, setWanted] = useState<boolean>();
  function onChange(on: boolean) {
    if (wanted !== undefined) return;
    setWanted(on);
    void change(on).finally(() => setWanted(undefined));
  }
  return { checked: wanted ?? saved, onChange };
}

function PushSwitch({ reminders, pushKey }: Props & { pushKey: string }) {
  const { t } = useTranslation(['reminders', 'settings']);
  const trusted = useSession().user?.trusted;
  const [obstacle, setObstacle] = useState(pushObstacle);
  const [start] = remindersApi.useSubscribeToPushMutation();
  const [stop] = remindersApi.useUnsubscribeFromPushMutation();
  const save = useSaving();
  const control = useSwitch(reminders.push, async (on) => {
    if (!on) return save(stop(undefined).unwrap());
    const outcome = await subscribe(pushKey);
    if (typeof outcome === 'string') return setObstacle(outcome);
    setObstacle(undefined);
    return save(start(outcome).unwrap());
  });
  const impossible = !trusted || obstacle === 'unsupported';
  return (
    <>
      <Toggle role="switch" label={t('push')} hint={t('push.hint')} disabled={impossible && !reminders.push} {...control} />
      {!trusted && <Notice>{t('settings:untrusted')}</Notice>}
      {trusted && obstacle && <Notice tone="warning">{t(`push.${obstacle}`)}</Notice>}
    </>
  );
}

function SmsSwitch({ reminders }: Props) {
  const { t } = useTranslation('reminders');
  const [set] = remindersApi.useSetSmsRemindersMutation();
  const save = useSaving();
  const control = useSwitch(reminders.sms, (enabled) => save(set({ enabled }).unwrap()));
  return <Toggle role="switch" label={t('sms')} hint={t('sms.hint')} {...control} />;
}

function Schedule({ reminders: { daysBefore, daysLate, fromHour, untilHour } }: Props) {
  const { t } = useTranslation('reminders');
  const before = (days: number) => (days === 0 ? t('onTheDay') : days === 1 ? t('dayBefore') : t('daysBefore', { days }));
  const after = (days: number) => (days === 1 ? t('dayLate') : t('daysLate', { days }));
  const early = [...daysBefore].sort((a, b) => b - a).map(before);
  const late = [...daysLate].sort((a, b) => a - b).map(after);
  return (
    <section className="stack-tight">
      <h2>{t('when')}</h2>
      <ul>
        {[...early, ...late].map((text) => (
          <li key={text}>{text}</li>
        ))}
      </ul>
      <p className="small muted">{t('hours', { from: fromHour, until: untilHour })}</p>
    </section>
  );
}
