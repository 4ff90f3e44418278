import { landingOf } from '@/state/landing';
import type { SessionState } from '@/state/session';
import type { AppRoute } from './route';

/** Roles gate screens only. The gateway checks ownership. */
const hasRole = (roles: string[], wanted?: string[]) =>
  !wanted || roles.includes('admin') || wanted.some((role) => roles.includes(role));

/** Where somebody must go instead of a route, if anywhere. A token has been checked by now. */
export function detour(
  { access, roles }: Pick<AppRoute, 'access' | 'roles'>,
  { token, user, owed }: SessionState,
): string | undefined {
  if (access === 'anyone') return undefined;
  if (!token) return access === 'visitor' ? undefined : '/';
  if (owed) return access === owed ? undefined : `/${owed}-password`;
  if (access !== 'borrower') return landingOf(user?.username);
  return hasRole(user?.roles ?? [], roles) ? undefined : '/401';
}
