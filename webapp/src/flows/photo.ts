import i18next from 'i18next';
import { refusal } from '@/api/failure';

const MAX_BYTES = 950_000;
const MAX_SIDE = 1920;
const MAX_PIXELS = 120_000_000;

interface Area {
  x: number;
  y: number;
  width: number;
  height: number;
}

export interface Photo {
  blob: Blob;
  url: string;
}

/**
 * Draws a picture afresh as a JPEG under 1 MB. The browser turns it upright as it decodes,
 * and the copy has no location or other metadata.
 */
export async function shrink(file: Blob, crop?: Area): Promise<Photo> {
  const image = new Image();
  const loaded = new Promise<boolean>((resolve) => {
    image.onload = () => resolve(true);
    image.onerror = () => resolve(false);
  });
  image.src = URL.createObjectURL(file);
  try {
    if (!(await loaded)) throw refusal(i18next.t('photo.unreadable', { ns: 'profile' }));
    if (image.naturalWidth * image.naturalHeight > MAX_PIXELS) throw refusal(i18next.t('photo.huge', { ns: 'profile' }));
    const { x, y, width, height } = crop ?? { x: 0, y: 0, width: image.naturalWidth, height: image.naturalHeight };
    for (let scale = Math.min(MAX_SIDE / Math.max(width, height), 1); ; scale *= 0.8) {
      const canvas = Object.assign(document.createElement('canvas'), {
        width: Math.ceil(width * scale),
        height: Math.ceil(height * scale),
      });
      const pen = canvas.getContext('2d');
      if (!pen) throw refusal(i18next.t('photo.huge', { ns: 'profile' }));
      // A JPEG has no transparency, and would show it as black.
      pen.fillStyle = '#fff';
      pen.fillRect(0, 0, canvas.width, canvas.height);
      pen.drawImage(image, x, y, width, height, 0, 0, canvas.width, canvas.height);
      const blob = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, 'image/jpeg', 0.85));
      if (!blob) throw refusal(i18next.t('photo.huge', { ns: 'profile' }));
      if (blob.size <= MAX_BYTES) return { blob, url: URL.createObjectURL(blob) };
    }
  } finally {
    URL.revokeObjectURL(image.src);
  }
}
