import type { ParseKeys } from 'i18next';
import type { LucideIcon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { matchPath, NavLink, useLocation } from 'react-router-dom';
import { offered } from '@/api/site';
import { routeAt, ROUTES, routesAbove } from './routes';

/** Without a label, an entry has its route's title. */
export type MenuEntry = [path: string, icon: LucideIcon, label?: ParseKeys];

export function MenuLinks({ entries, onChoose }: { entries: MenuEntry[]; onChoose?: () => void }) {
  const { t } = useTranslation();
  const { pathname } = useLocation();
  const sections = routesAbove(ROUTES.find((route) => matchPath(route.path, pathname)));
  return entries.map(([path, Icon, label]) => {
    const route = routeAt(path);
    return (
      route &&
      offered(route.needs) && (
        <NavLink
          key={path}
          className={sections.includes(route) ? 'menu-link active' : 'menu-link'}
          to={path}
          end={path !== '/customer/payment'}
          onClick={onChoose}
        >
          <Icon />
          <span>{t(label ?? `title.${route.title}`)}</span>
        </NavLink>
      )
    );
  });
}
