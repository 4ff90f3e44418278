import i18next from 'i18next';
import { api } from '@/api/api';
import type { Preferences } from '@/api/schema.gen';
import { sessionApi } from '@/api/session';
import { useAppDispatch, useSession } from '@/state/hooks';
import { userChanged } from '@/state/session';
import { settingsChanged, type Settings } from '@/state/settings';
import { toast } from '@/state/signals';
import { attempt } from '@/ui/actions';

const LANGUAGE_ANIMATION_MS = 1000;

/** Changes a preference on this device and, for a borrower, in their account. */
export function usePreferences() {
  const dispatch = useAppDispatch();
  const { user, owed } = useSession();
  const [setPreferences] = sessionApi.useSetPreferencesMutation();

  async function save(changes: Preferences) {
    if (user && !owed) dispatch(userChanged({ preferences: await setPreferences(changes).unwrap() }));
  }

  async function switchLanguage(language: Settings['language']) {
    await i18next.changeLanguage(language);
    dispatch(settingsChanged({ language }));
    dispatch(api.util.invalidateTags(['Worded']));
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches)
      document.body.animate({ opacity: [0.5, 1, 1] }, LANGUAGE_ANIMATION_MS);
    await save({ language });
  }

  return {
    save: (changes: Preferences) => attempt(save(changes), i18next.t('saved')),
    setLanguage: (language: Settings['language']) => attempt(switchLanguage(language)),
    setSize: (size: Settings['size']) => {
      dispatch(settingsChanged({ size }));
      attempt(save({ size }), i18next.t('size.changed'));
    },
  };
}

export function toggleFullscreen() {
  if (document.fullscreenEnabled)
    attempt(document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  else toast.set({ text: i18next.t('fullscreen.unsupported'), tone: 'warning' });
}
