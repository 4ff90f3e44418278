import { send, deviceId } from '@/api/client';
import { useAppDispatch, useSession } from '@/state/hooks';
import { sessionEnded } from '@/state/session';

/** Logs out here at once, whether or not the gateway can be reached. */
export function useLogout() {
  const dispatch = useAppDispatch();
  const { token, user } = useSession();
  return (why: 'logout' | 'timeout' = 'logout') => {
    void send({ url: '/auth/logout', method: 'POST', data: { accessToken: token, deviceId, username: user?.username } }, token);
    dispatch(sessionEnded(why));
  };
}
