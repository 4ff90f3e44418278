import './layout.css';
import { ArrowLeft, ChevronRight, Languages } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { Link, useLocation, useParams } from 'react-router-dom';
import { site } from '@/api/site';
import { usePreferences } from '@/flows/preferences';
import { useSettings } from '@/state/hooks';
import { Button, LinkButton } from '@/ui/Button';
import type { AppRoute } from './route';
import { routesAbove } from './routes';

export interface LayoutProps {
  route: AppRoute;
  children: ReactNode;
}

export function Logo() {
  return (
    <Link className="logo" to="/">
      <img src={site.logoUrl} alt="" width={36} height={36} />
      {site.name}
    </Link>
  );
}

export function LanguageSwitch() {
  const { t } = useTranslation();
  const other = useSettings().language === 'vi' ? 'en' : 'vi';
  const { setLanguage } = usePreferences();
  return (
    <Button
      kind="quiet"
      icon={Languages}
      lang={other}
      aria-label={`${other.toUpperCase()}, ${t(`language.${other}`)}`}
      onClick={() => setLanguage(other)}
    >
      {other.toUpperCase()}
    </Button>
  );
}

export function SkipLink() {
  const { t } = useTranslation();
  return (
    <a className="skip" href="#main">
      {t('skip')}
    </a>
  );
}

/** The page's heading. It takes the focus on arrival, so that a screen reader says where we are. */
export function Title({ children }: { children: ReactNode }) {
  const heading = useRef<HTMLHeadingElement>(null);
  const { pathname } = useLocation();
  useEffect(() => {
    if (!document.activeElement?.closest('input, [role=dialog]')) heading.current?.focus({ preventScroll: true });
  }, [pathname]);
  return (
    <h1 ref={heading} tabIndex={-1}>
      {children}
    </h1>
  );
}

interface Place {
  route: AppRoute;
  home: string;
}

/** The routes above this one, from the home screen down. */
function useTrail({ route, home }: Place) {
  const { t } = useTranslation();
  const params = useParams();
  const trail = routesAbove(route).map((above) => ({
    to: above.path.replace(/:(\w+)/, (_, name: string) => encodeURIComponent(params[name] ?? '')),
    label: t(`title.${above.title}`),
  }));
  return route.path === home ? [] : [{ to: home, label: t('title.customer') }, ...trail];
}

export function Breadcrumbs(place: Place) {
  const { t } = useTranslation();
  const trail = useTrail(place);
  if (!trail.length) return null;
  return (
    <nav className="breadcrumbs" aria-label={t('breadcrumbs')}>
      {trail.map(({ to, label }) => (
        <span key={to}>
          <Link to={to}>{label}</Link>
          <ChevronRight />
        </span>
      ))}
      <span aria-current="page">{t(`title.${place.route.title}`)}</span>
    </nav>
  );
}

export function BackArrow(place: Place) {
  const { t } = useTranslation();
  const above = useTrail(place).pop();
  return above ? <LinkButton kind="icon" icon={ArrowLeft} to={above.to} aria-label={t('back')} /> : null;
}
