import type { ParseKeys } from 'i18next';
import type { LucideIcon } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { NavLink } from 'react-router-dom';
import { offered } from '@/api/site';
import { routeAt } from './routes';

/** Without a label, an entry has its route's title. */
export type MenuEntry = [path: string, icon: LucideIcon, label?: ParseKeys];

export function MenuLinks({ entries, onChoose }: { entries: MenuEntry[]; onChoose?: () => void }) {
  const { t } = useTranslation();
  return entries.map(([path, Icon, label]) => {
    const route = routeAt(path);
    return (
      route &&
      offered(route.needs) && (
        <NavLink key={path} className="menu-link" to={path} end={path !== '/customer/payment'} onClick={onChoose}>
          <Icon />
          <span>{t(label ?? `title.${route.title}`)}</span>
        </NavLink>
      )
    );
  });
}
