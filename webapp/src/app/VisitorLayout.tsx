import { CircleHelp, LogOut, MapPin, Menu, MessageSquare, UserRound } from 'lucide-react';
import { lazy, Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { site } from '@/api/site';
import { useLogout } from '@/flows/logout';
import { useSession } from '@/state/hooks';
import { Button } from '@/ui/Button';
import { useIsDesktop } from '@/ui/hooks';
import { BackArrow, Breadcrumbs, LanguageSwitch, Logo, SkipLink, Title, type LayoutProps } from './chrome';
import { Footer } from './Footer';
import { MenuLinks, type MenuEntry } from './Menu';

const Dialog = lazy(async () => ({ default: (await import('@/ui/Dialog')).Dialog }));

// Before login, "My profile" is the way to log in.
const MENU: MenuEntry[] = [
  ['/offices', MapPin],
  ['/contact', MessageSquare],
  ['/faq', CircleHelp],
  ['/', UserRound, 'menu.myProfile'],
];

const pick = Math.random();

export function VisitorLayout({ route, children }: LayoutProps) {
  const { t } = useTranslation();
  const desktop = useIsDesktop();
  const { token } = useSession();
  const logout = useLogout();
  const [menuOpen, setMenuOpen] = useState(false);
  const frame = route.frame ?? 'focused';
  const background = frame === 'focused' && site.backgrounds[Math.floor(pick * site.backgrounds.length)];
  const title = <Title>{t(`title.${route.title}`)}</Title>;

  return (
    <div className="shell">
      <SkipLink />
      <header className="top-bar">
        {!desktop && !token && frame !== 'bare' && <BackArrow route={route} home="/" />}
        <Logo />
        {!token && (
          <nav className="row on-desktop" aria-label={t('menu')}>
            <MenuLinks entries={MENU} />
          </nav>
        )}
        <LanguageSwitch />
        {token && <Button kind="icon" icon={LogOut} aria-label={t('logout')} onClick={() => logout()} />}
        {!token && (
          <div className="row on-phone">
            <Button kind="icon" icon={Menu} aria-label={t('menu')} onClick={() => setMenuOpen(true)} />
          </div>
        )}
      </header>
      <main
        id="main"
        className={`visitor visitor-${frame}`}
        style={background ? { backgroundImage: `url("${background}")` } : undefined}
      >
        {frame === 'bare' && children}
        {frame === 'focused' && (
          <div className="card stack">
            {title}
            {children}
          </div>
        )}
        {(frame === 'card' || frame === 'wide') && (
          <div className={`content stack frame-${frame}`}>
            <div>
              {desktop && <Breadcrumbs route={route} home="/" />}
              {title}
            </div>
            {frame === 'card' ? <div className="card stack">{children}</div> : children}
          </div>
        )}
      </main>
      <Footer />
      {menuOpen && (
        <Suspense>
          <Dialog title={t('menu')} place="side" onClose={() => setMenuOpen(false)}>
            <nav aria-label={t('menu')}>
              <MenuLinks entries={MENU} onChoose={() => setMenuOpen(false)} />
            </nav>
          </Dialog>
        </Suspense>
      )}
    </div>
  );
}
