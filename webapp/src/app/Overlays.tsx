import { LoaderCircle, Smartphone } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { draft, useDraft } from '@/state/draft';
import { callsInFlight, toast } from '@/state/signals';
import { Button } from '@/ui/Button';
import { useHydrated, useMedia, useSettled } from '@/ui/hooks';
import { Notice } from '@/ui/Notice';

const LOADER_SHOWS_AFTER_MS = 200;
const LOADER_HIDES_AFTER_MS = 500;
const TOAST_MS = 5000;

export function LoadingIndicator() {
  const { t } = useTranslation();
  const hydrated = useHydrated();
  const busy = callsInFlight.useValue() > 0 && hydrated;
  const shown = useSettled(busy, busy ? LOADER_SHOWS_AFTER_MS : LOADER_HIDES_AFTER_MS);
  return shown ? (
    <div className="loading-overlay" role="progressbar" aria-label={t('loading')}>
      <LoaderCircle className="spin" />
    </div>
  ) : null;
}

export function Toast() {
  const shown = toast.useValue();
  useEffect(() => {
    const timer = setTimeout(() => toast.set(null), TOAST_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return (
    <div className="toast" aria-live="polite">
      {shown && <Notice tone={shown.tone}>{shown.text}</Notice>}
    </div>
  );
}

const rotateDismissed = draft<boolean>('rotateDismissed');

export function RotateMessage() {
  const { t } = useTranslation();
  const [dismissed, dismiss] = useDraft(rotateDismissed);
  // An open keyboard also makes the window wider than tall, but never this wide on an upright phone.
  const sideways = useMedia('(orientation: landscape) and (pointer: coarse) and (max-height: 480px) and (min-width: 560px)');
  if (!sideways || dismissed) return null;
  return (
    <aside className="rotate spread">
      <Smartphone />
      <p className="grow">{t('rotate')}</p>
      <Button kind="secondary" onClick={() => dismiss(true)}>
        {t('close')}
      </Button>
    </aside>
  );
}
