import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { borrowerApi } from '@/api/borrower';
import type { Channel, NotificationChannels } from '@/api/schema.gen';
import { offered, site } from '@/api/site';
import { attempt } from '@/flows/attempt';
import { useChannelOptions } from '@/flows/channels';
import { Loaded } from '@/flows/Loaded';
import { usePreferences } from '@/flows/preferences';
import { savingInTurn } from '@/flows/savingInTurn';
import { useAppDispatch, useSession } from '@/state/hooks';
import { LinkButton } from '@/ui/Button';
import { Radios, Toggle } from '@/ui/Choice';
import { Notice } from '@/ui/Notice';
import { settingsApi } from './settingsApi';

interface Reachable {
  hasEmail: boolean;
}

export function ChannelsScreen() {
  return <Loaded query={borrowerApi.useProfileQuery(undefined)}>{({ email }) => <Channels hasEmail={!!email} />}</Loaded>;
}

function useUsableChannels(hasEmail: boolean) {
  return useChannelOptions().filter(({ value }) => hasEmail || value !== 'email');
}

function Channels({ hasEmail }: Reachable) {
  const { t } = useTranslation('settings');
  const options = useUsableChannels(hasEmail);
  const { save } = usePreferences();
  const preferred = useSession().user?.preferences.codeChannel;
  const chosen = options.find(({ value }) => value === preferred) ?? options[0];
  return (
    <>
      {chosen && (
        <Radios
          label={t('codeChannel')}
          value={chosen.value}
          onChange={(codeChannel) => save({ codeChannel })}
          options={options}
        />
      )}
      {offered('notificationChannels') && <NotificationSwitches hasEmail={hasEmail} />}
      {!hasEmail && site.channels.includes('email') && <Notice>{t('noEmail')}</Notice>}
      {!hasEmail && offered('emailChange') && (
        <LinkButton kind="secondary" to="/customer/change-email">
          {t('addEmail')}
        </LinkButton>
      )}
    </>
  );
}

function NotificationSwitches({ hasEmail }: Reachable) {
  const { t } = useTranslation(['settings', 'common']);
  const dispatch = useAppDispatch();
  const options = useUsableChannels(hasEmail);
  const query = settingsApi.useChannelsQuery(undefined);
  const [setChannels] = settingsApi.useSetChannelsMutation();
  const [saveInTurn] = useState(() => savingInTurn<NotificationChannels>());

  function change(shown: NotificationChannels, channel: Channel, on: boolean) {
    const saved = saveInTurn({
      shown,
      changes: { [channel]: on },
      send: (wanted) => setChannels({ sms: wanted.sms, email: wanted.email && hasEmail }).unwrap(),
      show: (channels) => dispatch(settingsApi.util.updateQueryData('channels', undefined, () => channels)),
    });
    attempt(saved, t('common:saved'));
  }

  return (
    <fieldset>
      <legend>{t('notifyBy')}</legend>
      <Loaded query={query}>
        {(channels) =>
          options.map(({ value: channel, label }) => (
            <Toggle
              key={channel}
              role="switch"
              label={label}
              checked={channels[channel]}
              onChange={(on) => change(channels, channel, on)}
            />
          ))
        }
      </Loaded>
    </fieldset>
  );
}
