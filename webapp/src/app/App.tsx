import { Suspense, useEffect } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { useSession, useSettings } from '@/state/hooks';
import { cookies } from '@/state/storage';
import { visit } from '@/state/visit';
import { onDemand } from '@/flows/onDemand';
import { Boundary } from './Boundary';
import { LoadingIndicator, RotateMessage, Toast } from './Overlays';
import { Page } from './Page';
import { ROUTES } from './routes';
import type { EndedProps } from './SessionDialogs';

const SessionWatch = onDemand(() => import('./SessionDialogs'), 'SessionWatch');
const EndedDialog = onDemand<'EndedDialog', EndedProps>(() => import('./SessionDialogs'), 'EndedDialog', 'session');

/** /redirect/PATH shows PATH afresh. It never leaves the site. */
function Refresh() {
  const { pathname, search } = useLocation();
  return <Navigate to={pathname.replace(/^\/redirect(\/|\\|%5C)*/i, '/') + search} replace />;
}

export function App() {
  const { token, ended } = useSession();
  const { language, size } = useSettings();
  // What a screen holds in memory belongs to its visit, as its drafts do.
  const visitId = visit.useValue().id;
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.size = size;
    cookies.set('language', language); // The gateway words its next login page by it.
  }, [language, size]);

  return (
    <Boundary>
      <Routes key={visitId}>
        {ROUTES.map((route) => (
          <Route key={route.path} path={route.path} element={<Page route={route} />} />
        ))}
        <Route path="/permission/index" element={<Navigate to="/customer" replace />} />
        <Route path="/redirect/*" element={<Refresh />} />
        <Route path="*" element={<Navigate to="/404" replace />} />
      </Routes>
      <Suspense>
        {token && <SessionWatch key={token} />}
        {ended && ended !== 'logout' && ended !== 'timeout' && <EndedDialog why={ended} />}
      </Suspense>
      <LoadingIndicator />
      <RotateMessage />
      <Toast />
    </Boundary>
  );
}
