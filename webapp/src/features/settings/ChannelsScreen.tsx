import { useTranslation } from 'react-i18next';
import { offered } from '@/api/site';
import { useChannelOptions } from '@/flows/channels';
import { usePreferences } from '@/flows/preferences';
import { useSession } from '@/state/hooks';
import { attempt } from '@/ui/actions';
import { Radios, Toggle } from '@/ui/Choice';
import { Loaded } from '@/ui/Loaded';
import { settingsApi } from './settingsApi';

export function ChannelsScreen() {
  const { t } = useTranslation('settings');
  const options = useChannelOptions();
  const { save } = usePreferences();
  const chosen = useSession().user?.preferences.codeChannel ?? 'sms';
  return (
    <>
      <Radios label={t('codeChannel')} value={chosen} onChange={(codeChannel) => save({ codeChannel })} options={options} />
      {offered('notificationChannels') && <NotificationChannels />}
    </>
  );
}

function NotificationChannels() {
  const { t } = useTranslation(['settings', 'common']);
  const options = useChannelOptions();
  const query = settingsApi.useChannelsQuery(undefined);
  const [set, { isLoading }] = settingsApi.useSetChannelsMutation();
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
