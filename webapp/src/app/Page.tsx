import { Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { deviceId } from '@/api/client';
import { asFailure } from '@/api/failure';
import { sessionApi } from '@/api/session';
import { offered, site } from '@/api/site';
import { useAppDispatch, useSession } from '@/state/hooks';
import { sessionEnded, userLoaded } from '@/state/session';
import { loginExpected, maintenance, toast } from '@/state/signals';
import { useIsDesktop } from '@/ui/hooks';
import { Loaded, Skeleton } from '@/ui/Loaded';
import { Boundary } from './Boundary';
import type { LayoutProps } from './chrome';
import { detour } from './guard';
import { onDemand } from './onDemand';
import { dialogName, type AppRoute } from './route';
import { routeAt } from './routes';
import { VisitorLayout } from './VisitorLayout';

const CustomerLayout = onDemand<'CustomerLayout', LayoutProps>(() => import('./CustomerLayout'), 'CustomerLayout');

/** One route: its guards, its counterpart on the other form factor, its title and its layout. */
export function Page({ route }: { route: AppRoute }) {
  const { t } = useTranslation();
  const session = useSession();
  const params = useParams();
  const { pathname, search } = useLocation();
  const desktop = useIsDesktop();
  const closed = maintenance.useValue();
  const title = t(`title.${route.title}`);

  useEffect(() => {
    document.title = `${title} · ${site.name}`;
  }, [title]);
  useEffect(() => {
    scrollTo(0, 0);
  }, [pathname]);

  // What follows a login arrives while the PIN is typed, or the token is checked.
  const entering = loginExpected.useValue() || !!session.token;
  useEffect(() => {
    const next = route.access === 'visitor' ? routeAt('/customer') : route;
    if (entering) void Promise.allSettled([CustomerLayout.preload(), next?.Screen.preload?.()]);
  }, [entering, route]);

  if (closed && route.path !== '/maintenance') return <Navigate to="/maintenance" replace />;
  if (session.token && !session.user && !session.owed && !closed) return <TokenCheck token={session.token} />;

  const counterpart = (desktop ? route.onDesktop : route.onPhone)?.(params);
  const elsewhere =
    detour(route, session) ??
    (offered(route.needs) ? undefined : '/404') ??
    (desktop && route.dialogOver ? `${route.dialogOver}?open=${dialogName(route)}${search.replace('?', '&')}` : undefined) ??
    (counterpart && (counterpart.includes('?') ? counterpart : counterpart + search));
  if (elsewhere) return <Navigate key={elsewhere} to={elsewhere} replace />;

  const Layout = session.user && !session.owed && (route.frame ?? 'focused') !== 'focused' ? CustomerLayout : VisitorLayout;
  return (
    <Suspense
      fallback={
        <div className="content">
          <Skeleton />
        </div>
      }
    >
      <Layout route={route}>
        <Boundary key={pathname}>
          <Suspense fallback={<Skeleton />}>
            <route.Screen />
          </Suspense>
        </Boundary>
      </Layout>
    </Suspense>
  );
}

/** Checks a stored token before the first screen. A bad one ends the session; a lost connection does not. */
function TokenCheck({ token }: { token: string }) {
  const dispatch = useAppDispatch();
  const query = sessionApi.useCheckTokenQuery({ accessToken: token, deviceId });
  const failure = query.error && asFailure(query.error);
  const refused = failure?.status === 400 || failure?.message === 'OTP_REQUIRED' ? failure.description : undefined;

  useEffect(() => {
    if (query.data) dispatch(userLoaded(query.data));
    if (refused) {
      dispatch(sessionEnded('logout'));
      toast.set({ text: refused, tone: 'error' });
    }
  }, [query.data, refused, dispatch]);

  return (
    <main className="content">
      <Loaded query={query}>{() => <Skeleton />}</Loaded>
    </main>
  );
}
