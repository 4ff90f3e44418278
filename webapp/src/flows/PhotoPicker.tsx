import './PhotoPicker.css';
import { Camera, LoaderCircle, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { asFailure } from '@/api/failure';
import { Button } from '@/ui/Button';
import { shrink, type Photo } from './photo';

/** Takes or chooses a picture, and shrinks it. `refusal` turns any picture down, as when there are enough. */
export function PhotoPicker({
  label,
  onPicked,
  onPreparing,
  error,
  refusal,
}: {
  label: string;
  onPicked: (photo: Photo) => void;
  onPreparing?: (busy: boolean) => void;
  error?: string;
  refusal?: string;
}) {
  const [unreadable, setUnreadable] = useState<string>();
  const [busy, setBusy] = useState(false);

  async function take(file: File | undefined) {
    setUnreadable(refusal);
    if (!file || refusal) return;
    setBusy(true);
    onPreparing?.(true);
    try {
      onPicked(await shrink(file));
    } catch (failure) {
      setUnreadable(asFailure(failure).description);
    }
    setBusy(false);
    onPreparing?.(false);
  }

  return (
    <div className="stack-tight">
      <label className="button secondary photo-picker">
        {busy ? <LoaderCircle className="spin" /> : <Camera />}
        {label}
        <input
          className="visually-hidden"
          type="file"
          accept="image/*"
          aria-invalid={!!error}
          onChange={({ target }) => {
            void take(target.files?.[0]);
            target.value = '';
          }}
        />
      </label>
      {(unreadable ?? error) && (
        <p className="field-error" role="alert">
          {unreadable ?? error}
        </p>
      )}
    </div>
  );
}

export function PhotoPreview({ photo, alt, onRemove }: { photo: Photo; alt: string; onRemove: () => void }) {
  const { t } = useTranslation('profile');
  return (
    <div className="spread">
      <img className="photo-preview" src={photo.url} alt={alt} />
      <Button kind="quiet" icon={Trash2} onClick={onRemove}>
        {t('photo.remove')}
      </Button>
    </div>
  );
}
