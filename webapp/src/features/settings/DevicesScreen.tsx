import { Smartphone } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { DeviceInfo } from '@/api/schema.gen';
import { Loaded } from '@/flows/Loaded';
import { useForm } from '@/flows/useForm';
import { moment } from '@/i18n/format';
import { useAppDispatch } from '@/state/hooks';
import { sessionEnded } from '@/state/session';
import { Button } from '@/ui/Button';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { LinkRow } from '@/ui/Lists';
import { Badge, Outcome } from '@/ui/Notice';
import { settingsApi } from './settingsApi';

export function DevicesScreen() {
  const { t } = useTranslation('settings');
  const [removing, setRemoving] = useState<DeviceInfo>();
  return (
    <Loaded query={settingsApi.useDevicesQuery(undefined)}>
      {({ devices }) => (
        <div>
          {!devices.length && <Outcome tone="neutral" icon={Smartphone} title={t('noDevices')} />}
          {devices.map((device) => (
            <LinkRow
              key={device.id}
              icon={Smartphone}
              label={device.name}
              hint={
                <>
                  {t('lastLogin', { time: moment(device.lastLoginAt) })}{' '}
                  {device.current && <Badge tone="success">{t('current')}</Badge>}
                </>
              }
            >
              <Button kind="quiet" aria-label={`${t('remove')} ${device.name}`} onClick={() => setRemoving(device)}>
                {t('remove')}
              </Button>
            </LinkRow>
          ))}
          {removing && <Removal device={removing} onClose={() => setRemoving(undefined)} />}
        </div>
      )}
    </Loaded>
  );
}

function Removal({ device, onClose }: { device: DeviceInfo; onClose: () => void }) {
  const { t } = useTranslation('settings');
  const dispatch = useAppDispatch();
  const [remove] = settingsApi.useRemoveDeviceMutation();
  const form = useForm({
    initial: {},
    async onSubmit() {
      await remove(device.id).unwrap();
      if (device.current) dispatch(sessionEnded('logout'));
      onClose();
    },
  });
  return (
    <Dialog title={device.name} onClose={onClose}>
      <Form form={form} action={t('removeDevice')}>
        <p>{t('remove.text')}</p>
      </Form>
    </Dialog>
  );
}
