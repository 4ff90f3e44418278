import { lazy, Suspense, useEffect } from 'react';
import { Navigate, Route, Routes, useLocation } from 'react-router-dom';
import { useSession, useSettings } from '@/state/hooks';
import { Boundary } from './Boundary';
import { LoadingIndicator, RotateMessage, Toast } from './Overlays';
import { Page } from './Page';
import { ROUTES } from './routes';

const Inactivity = lazy(async () => ({ default: (await import('./SessionDialogs')).Inactivity }));
const OtherDeviceDialog = lazy(async () => ({ default: (await import('./SessionDialogs')).OtherDeviceDialog }));

/** /redirect/PATH shows PATH afresh. It never leaves the site. */
function Refresh() {
  const { pathname, search } = useLocation();
  return <Navigate to={pathname.replace(/^\/redirect(\/|\\|%5C)*/i, '/') + search} replace />;
}

export function App() {
  const { token, ended } = useSession();
  const { language, size } = useSettings();
  useEffect(() => {
    document.documentElement.lang = language;
    document.documentElement.dataset.size = size;
  }, [language, size]);

  return (
    <Boundary>
      <Routes>
        {ROUTES.map((route) => (
          <Route key={route.path} path={route.path} element={<Page route={route} />} />
        ))}
        <Route path="/permission/index" element={<Navigate to="/customer" replace />} />
        <Route path="/redirect/*" element={<Refresh />} />
        <Route path="*" element={<Navigate to="/404" replace />} />
      </Routes>
      <Suspense>
        {token && <Inactivity />}
        {ended === 'otherDevice' && <OtherDeviceDialog />}
      </Suspense>
      <LoadingIndicator />
      <RotateMessage />
      <Toast />
    </Boundary>
  );
}
