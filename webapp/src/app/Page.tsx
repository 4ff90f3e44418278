import { Suspense, useEffect } from 'react';
import { useTranslation } from 'react-i18next';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { deviceId } from '@/api/client';
import { asFailure } from '@/api/failure';
import { sessionApi } from '@/api/session';
import { site } from '@/api/site';
import { useAppDispatch, useSession } from '@/state/hooks';
import { beforeMaintenance, CUSTOMER_HOME, landing, returnAddress } from '@/state/landing';
import { sessionEnded, userLoaded } from '@/state/session';
import { loginExpected, maintenance, toast } from '@/state/signals';
import { useIsDesktop, useQueryParam, useScrollToStart } from '@/ui/hooks';
import { Loaded, Skeleton } from '@/flows/Loaded';
import { onDemand } from '@/flows/onDemand';
import { Boundary } from './Boundary';
import type { LayoutProps } from './chrome';
import { canLandOn, detour } from './guard';
import { useSomebodyElsesEntry } from './historyOwner';
import type { AppRoute } from './route';
import { routeAt } from './routes';
import { VisitorLayout } from './VisitorLayout';

const CustomerLayout = onDemand<'CustomerLayout', LayoutProps>(() => import('./CustomerLayout'), 'CustomerLayout');

/** One route: its guards, its counterpart on the other form factor, its title and its layout. */
export function Page({ route }: { route: AppRoute }) {
  const { t } = useTranslation();
  const session = useSession();
  const params = useParams();
  const { key, pathname, search } = useLocation();
  const desktop = useIsDesktop();
  const closed = maintenance.useValue();
  const somebodyElses = useSomebodyElsesEntry(route.access === 'borrower');
  const title = t(`title.${route.title}`);

  useEffect(() => {
    document.title = `${title} · ${site.name}`;
  }, [title]);
  const [step] = useQueryParam('step');
  const [sentRequest] = useQueryParam('request');
  useScrollToStart(`${pathname} ${step} ${sentRequest}`);

  // What follows a login arrives while the PIN is typed, or the token is checked.
  const entering = loginExpected.useValue() || !!session.token;
  useEffect(() => {
    const next = route.access === 'visitor' ? routeAt(CUSTOMER_HOME) : route;
    if (entering) void Promise.allSettled([CustomerLayout.preload(), next?.Screen.preload?.()]);
  }, [entering, route]);

  const landed = !!session.user && !session.owed && canLandOn(route);
  useEffect(() => {
    if (landed) returnAddress.set(undefined);
  }, [landed, pathname]);

  const interrupted = closed && route.path !== '/maintenance';
  useEffect(() => {
    if (interrupted && !somebodyElses) beforeMaintenance.set(pathname + search);
  }, [interrupted, somebodyElses, pathname, search]);

  if (interrupted) return <Navigate to="/maintenance" replace />;
  if (somebodyElses) return <Navigate key={key} to={CUSTOMER_HOME} replace />;
  if (session.token && !session.user && !session.owed && !closed) return <TokenCheck token={session.token} />;

  const elsewhere = detour({ route, params, search, session, desktop, landing: landing.get() });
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
