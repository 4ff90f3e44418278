import type { ThunkDispatch, UnknownAction } from '@reduxjs/toolkit';
import { useDispatch, useSelector } from 'react-redux';
import type { SessionState } from './session';
import type { Settings } from './settings';

export interface State {
  session: SessionState;
  settings: Settings;
}

export const useAppDispatch = useDispatch.withTypes<ThunkDispatch<never, unknown, UnknownAction>>();
export const useSession = () => useSelector((state: State) => state.session);
export const useSettings = () => useSelector((state: State) => state.settings);
