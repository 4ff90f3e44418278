import {
  BadgePercent,
  Bell,
  CalendarCheck,
  CircleHelp,
  CirclePlus,
  Eye,
  HandCoins,
  History,
  House,
  Image,
  LogOut,
  MapPin,
  MessageSquare,
  MessageSquareLock,
  Settings,
  Smartphone,
  UserRound,
  Wallet,
} from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useLogout } from '@/flows/logout';
import { MenuLinks, type MenuEntry } from './Menu';

const HOME: MenuEntry = ['/customer', House];
const PAY: MenuEntry = ['/customer/payment', Wallet];
const SETTINGS: MenuEntry = ['/customer/setting', Settings];

const TABS: MenuEntry[] = [
  HOME,
  PAY,
  ['/customer/requests', History, 'menu.requests'],
  ['/customer/profile', UserRound],
  SETTINGS,
];

const GROUPS: MenuEntry[][] = [
  [
    HOME,
    PAY,
    ['/customer/request-force-close-loan', CalendarCheck],
    ['/customer/requests', History],
    ['/customer/notification', Bell],
  ],
  [
    ['/customer/request-additional-loan', HandCoins],
    ['/customer/request-topup', CirclePlus],
    ['/customer/purchase', BadgePercent],
  ],
  [
    ['/customer/profile', UserRound, 'menu.changeDetails'],
    SETTINGS,
    ['/customer/quick-standing-overdue', Eye],
    ['/customer/setting/notify-otp', MessageSquareLock],
    ['/customer/setting/background', Image],
    ['/customer/setting/my-device', Smartphone],
  ],
  [
    ['/faq', CircleHelp],
    ['/offices', MapPin],
    ['/contact', MessageSquare],
  ],
];

/** With onChoose it is the phone's drawer, which also logs out. */
export function CustomerMenu({ onChoose }: { onChoose?: () => void }) {
  const { t } = useTranslation();
  const logout = useLogout();
  return (
    <nav className="menu" aria-label={t('menu')}>
      {GROUPS.map((entries, index) => (
        <div key={index}>
          <MenuLinks entries={entries} onChoose={onChoose} />
        </div>
      ))}
      {onChoose && (
        <div>
          <button type="button" className="menu-link" onClick={() => logout()}>
            <LogOut />
            {t('logout')}
          </button>
        </div>
      )}
    </nav>
  );
}

export function TabBar() {
  const { t } = useTranslation();
  return (
    <nav className="tab-bar" aria-label={t('menu.main')}>
      <MenuLinks entries={TABS} />
    </nav>
  );
}
