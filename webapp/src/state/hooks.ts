import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import type { SessionState } from './session';
import type { Settings } from './settings';

export interface State {
  session: SessionState;
  settings: Settings;
}

export type AppDispatch = ThunkDispatch<never, unknown, UnknownAction>;

export const useAppDispatch = useDispatch.withTypes<AppDispatch>();
export const useSession = () => useSelector((state: State) => state.session);
export const useSettings = () => useSelector((state: State) => state.settings);
