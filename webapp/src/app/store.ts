import { configureStore, type Middleware } from '@reduxjs/toolkit';
import { setupListeners } from '@reduxjs/toolkit/query';
import i18next from 'i18next';
import { api } from '@/api/api';
import { dropDeviceGuesses } from '@/features/login/deviceAccounts';
import type { State } from '@/state/hooks';
import { loggedIn, session } from '@/state/session';
import { saveSettings, settings, settingsChanged } from '@/state/settings';
import { toast } from '@/state/signals';
import { deviceStorage } from '@/state/storage';
import { followOtherTabs, startVisits } from './visits';

/** Saves this device's settings, and takes an account's at its login. */
const persistSettings: Middleware<object, State> = (self) => (next) => (action) => {
  const result = next(action);
  if (settingsChanged.match(action)) saveSettings(action.payload);
  if (loggedIn.match(action)) {
    const { size, language } = action.payload.user.preferences;
    if (size && self.getState().settings.size !== 'large') self.dispatch(settingsChanged({ size }));
    // A language that was chosen on this device wins over the account's.
    if (language && !deviceStorage.get('language'))
      void i18next.changeLanguage(language).then(() => self.dispatch(settingsChanged({ language })));
  }
  return result;
};

export const store = configureStore({
  reducer: { session: session.reducer, settings: settings.reducer, [api.reducerPath]: api.reducer },
  middleware: (defaults) => defaults().concat(persistSettings, startVisits, api.middleware),
});

setupListeners(store.dispatch);
followOtherTabs(store);
store.subscribe(() => {
  const { user, owed } = store.getState().session;
  if (user || owed) dropDeviceGuesses(user);
});
i18next.on('languageChanged', () => toast.set(null));
