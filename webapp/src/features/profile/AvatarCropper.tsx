import './profile.css';
import 'react-easy-crop/react-easy-crop.css';
import { useState } from 'react';
import Cropper, { type Area } from 'react-easy-crop';
import { useTranslation } from 'react-i18next';
import { shrink, type Photo } from '@/flows/photo';
import { useForm } from '@/flows/useForm';
import { useAppDispatch } from '@/state/hooks';
import { userChanged } from '@/state/session';
import { Dialog } from '@/ui/Dialog';
import { Form } from '@/ui/Form';
import { profileApi } from './profileApi';

export function AvatarCropper({ photo, onClose }: { photo: Photo; onClose: () => void }) {
  const { t } = useTranslation('profile');
  const dispatch = useAppDispatch();
  const [setAvatar] = profileApi.useSetAvatarMutation();
  const [crop, setCrop] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [area, setArea] = useState<Area>();
  const form = useForm({
    initial: {},
    async onSubmit() {
      const body = new FormData();
      body.append('photo', (await shrink(photo.blob, area)).blob);
      await setAvatar(body).unwrap();
      dispatch(userChanged({ hasAvatar: true }));
      onClose();
    },
  });
  return (
    <Dialog title={t('crop')} onClose={onClose}>
      <Form form={form} action={t('saveAvatar')}>
        <div className="crop-area">
          <Cropper
            image={photo.url}
            crop={crop}
            zoom={zoom}
            aspect={1}
            cropShape="round"
            onCropChange={setCrop}
            onZoomChange={setZoom}
            onCropComplete={(_, pixels) => setArea(pixels)}
            disableAutomaticStylesInjection
          />
        </div>
        <label className="spread">
          {t('zoom')}
          <input
            className="grow"
            type="range"
            min={1}
            max={3}
            step={0.05}
            value={zoom}
            onChange={(event) => setZoom(Number(event.target.value))}
          />
        </label>
      </Form>
    </Dialog>
  );
}
