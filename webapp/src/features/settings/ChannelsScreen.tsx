import { useTranslation } from 'react-i18next';
import { offered } from '@/api/site';
import { usePreferences } from '@/flows/preferences';
import { useSession } from '@/state/hooks';
import { attempt } from '@/ui/actions';
import { Radios, Toggle } from '@/ui/Choice';
import { Loaded } from '@/ui/Loaded';
import { settingsApi } from './settingsApi';

const CHANNELS = ['sms', 'email'] as const;

export function ChannelsScreen() {
  const { t } = useTranslation(['settings', 'flows']);
  const { save } = usePreferences();
  const chosen = useSession().user?.preferences.codeChannel ?? 'sms';
  return (
    <>
      <Radios
        label={t('codeChannel')}
        value={chosen}
        onChange={(codeChannel) => save({ codeChannel })}
        options={CHANNELS.map((value) => ({ value, label: t(`flows:channel.${value}`) }))}
      />
      {offered('notificationChannels') && <NotificationChannels />}
    </>
  );
}

function NotificationChannels() {
  const { t } = useTranslation(['settings', 'flows', 'common']);
  const query = settingsApi.useChannelsQuery(undefined);
  const [set, { isLoading }] = settingsApi.useSetChannelsMutation();
  return (
    <fieldset>
      <legend>{t('notifyBy')}</legend>
      <Loaded query={query}>
        {(channels) =>
          CHANNELS.map((channel) => (
            <Toggle
              key={channel}
              role="switch"
              label={t(`flows:channel.${channel}`)}
              checked={channels[channel]}
              onChange={(on) =>
                !isLoading && !query.isFetching && attempt(set({ ...channels, [channel]: on }).unwrap(), t('common:saved'))
              }
            />
          ))
        }
      </Loaded>
    </fieldset>
  );
}
