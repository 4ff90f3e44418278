import './profile.css';
import { Camera } from 'lucide-react';
import { useState } from 'react';
import { asFailure } from '@/api/failure';
import { shrink, type Photo } from './photo';

/** Takes or chooses a picture, and shrinks it. `refusal` turns any picture down, as when there are enough. */
export function PhotoPicker({
  label,
  onPicked,
  error,
  refusal,
}: {
  label: string;
  onPicked: (photo: Photo) => void;
  error?: string;
  refusal?: string;
}) {
  const [unreadable, setUnreadable] = useState<string>();
  const take = (file: File | undefined) => {
    setUnreadable(refusal);
    if (file && !refusal) shrink(file).then(onPicked, (failure: unknown) => setUnreadable(asFailure(failure).description));
  };
  return (
    <div className="stack-tight">
      <label className="button secondary photo-picker">
        <Camera />
        {label}
        <input
          className="visually-hidden"
          type="file"
          accept="image/*"
          aria-invalid={!!error}
          onChange={({ target }) => {
            take(target.files?.[0]);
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
