import i18next from 'i18next';
import { useStore } from 'react-redux';
import { api } from '@/api/api';
import type { Preferences } from '@/api/schema.gen';
import { sessionApi } from '@/api/session';
import { useAppDispatch, type State } from '@/state/hooks';
import { userChanged } from '@/state/session';
import { settingsChanged, type Settings } from '@/state/settings';
import { toast } from '@/state/signals';
import { attempt } from './attempt';
import { savingInTurn } from './savingInTurn';

const LANGUAGE_ANIMATION_MS = 1000;

const saveInTurn = savingInTurn<Preferences>();

/** Changes a preference on this device and, for a borrower, in their account. */
export function usePreferences() {
  const dispatch = useAppDispatch();
  const store = useStore<State>();
  const [setPreferences] = sessionApi.useSetPreferencesMutation();

  async function save(changes: Preferences) {
    const { user, owed, token } = store.getState().session;
    if (!user || owed) return;
    // A change that is still waiting at logout must not reach the next person's account.
    const sameSession = () => store.getState().session.token === token;
    await saveInTurn({
      shown: user.preferences,
      changes,
      send: async (wanted) => (sameSession() ? setPreferences(changes).unwrap() : wanted),
      show(preferences) {
        if (sameSession()) dispatch(userChanged({ preferences }));
      },
    });
  }

  async function switchLanguage(language: Settings['language']) {
    dispatch(settingsChanged({ language }));
    await i18next.changeLanguage(language);
    dispatch(api.util.invalidateTags(['Worded']));
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) {
      document.body.animate({ opacity: [0.5, 1, 1] }, LANGUAGE_ANIMATION_MS);
    }
    await save({ language: store.getState().settings.language }); // Another may have been chosen while this one loaded.
  }

  return {
    save: (changes: Preferences) => attempt(save(changes), i18next.t('saved')),
    setLanguage: (language: Settings['language']) => attempt(switchLanguage(language)),
    setSize: (size: Settings['size']) => {
      dispatch(settingsChanged({ size }));
      attempt(size === 'large' ? Promise.resolve() : save({ size }), i18next.t('size.changed'));
    },
  };
}

export function toggleFullscreen() {
  if (document.fullscreenEnabled) {
    attempt(document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen());
  } else toast.set({ text: i18next.t('fullscreen.unsupported'), tone: 'warning' });
}
