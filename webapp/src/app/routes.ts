import { HomeScreen } from '@/features/login/HomeScreen';
import { onDemand } from '@/flows/onDemand';
import type { AppRoute } from './route';

const ADMIN = ['admin'];
const LOAN = '/customer/loan-detail/:contract';
const SETTINGS = '/customer/setting';
const SECURITY = '/customer/setting/security';
const BORROW = '/customer/borrow';
const IN_PROFILE = { parent: '/customer/profile', dialogOver: '/customer/profile' };
const IN_SECURITY = { parent: SECURITY, dialogOver: SECURITY };

const LoginCodeScreen = onDemand(() => import('@/features/login/LoginCodeScreen'), 'LoginCodeScreen', 'identity');
const RequestScreen = onDemand(() => import('@/features/registration/RequestScreen'), 'RequestScreen', 'account', 'identity');
const OwedPasswordScreen = onDemand(
  () => import('@/features/password/PasswordScreens'),
  'OwedPasswordScreen',
  'account',
  'identity',
);
const FaqScreen = onDemand(() => import('@/features/faq/FaqScreen'), 'FaqScreen', 'public');
const TutorialScreen = onDemand(() => import('@/features/tutorials/TutorialScreen'), 'TutorialScreen', 'public');

const PUBLIC: AppRoute[] = [
  { path: '/', title: 'home', access: 'visitor', frame: 'bare', Screen: HomeScreen },
  { path: '/login-by-pin', title: 'pinLogin', access: 'visitor', frame: 'bare', onPhone: () => '/', Screen: HomeScreen },
  {
    path: '/check-captcha',
    title: 'captcha',
    access: 'visitor',
    onPhone: () => '/',
    Screen: onDemand(() => import('@/features/login/CaptchaScreen'), 'CaptchaScreen'),
  },
  {
    path: '/chose-method-received-otp-login',
    title: 'channel',
    access: 'visitor',
    onPhone: () => '/send-verify-otp',
    Screen: LoginCodeScreen,
  },
  {
    path: '/send-verify-otp',
    title: 'code',
    access: 'visitor',
    Screen: LoginCodeScreen,
  },
  {
    path: '/create-pin-code-login',
    title: 'createPin',
    access: 'borrower',
    Screen: onDemand(() => import('@/features/login/CreatePinScreen'), 'CreatePinScreen', 'identity'),
  },
  {
    path: '/request',
    title: 'register',
    access: 'visitor',
    needs: 'identityCheck',
    onPhone: () => '/request-account',
    Screen: RequestScreen,
  },
  {
    path: '/request-account',
    title: 'register',
    access: 'visitor',
    needs: 'identityCheck',
    onDesktop: () => '/request',
    Screen: RequestScreen,
  },
  {
    path: '/request-result',
    title: 'register',
    access: 'visitor',
    Screen: onDemand(() => import('@/features/registration/RequestScreen'), 'RequestResultScreen', 'account', 'identity'),
  },
  {
    path: '/register',
    title: 'createAccount',
    access: 'visitor',
    Screen: onDemand(() => import('@/features/registration/RegisterScreen'), 'RegisterScreen', 'account', 'identity'),
  },
  {
    path: '/register-result',
    title: 'register',
    access: 'anyone',
    Screen: onDemand(() => import('@/features/registration/RegisterScreen'), 'RegisterResultScreen', 'account'),
  },
  {
    path: '/retrieve-password',
    title: 'retrievePassword',
    access: 'visitor',
    needs: 'identityCheck',
    Screen: onDemand(() => import('@/features/recovery/PasswordRecoveryScreen'), 'PasswordRecoveryScreen', 'account', 'identity'),
  },
  {
    path: '/retrieve-username',
    title: 'retrieveUsername',
    access: 'visitor',
    needs: 'identityCheck',
    Screen: onDemand(() => import('@/features/recovery/UsernameRecoveryScreen'), 'UsernameRecoveryScreen', 'account', 'identity'),
  },
  {
    path: '/default-password',
    title: 'defaultPassword',
    access: 'default',
    Screen: OwedPasswordScreen,
  },
  {
    path: '/expired-password',
    title: 'expiredPassword',
    access: 'expired',
    Screen: OwedPasswordScreen,
  },
  {
    path: '/consent',
    title: 'consent',
    access: 'anyone',
    Screen: onDemand(() => import('@/features/consent/LinkScreen'), 'NoLinkScreen', 'public'),
  },
  {
    path: '/consent/:timestamp',
    title: 'consent',
    access: 'anyone',
    needs: 'consentLinks',
    Screen: onDemand(() => import('@/features/consent/LinkScreen'), 'LinkScreen', 'public', 'identity'),
  },
  {
    path: '/faq',
    title: 'faq',
    access: 'anyone',
    frame: 'wide',
    Screen: FaqScreen,
  },
  {
    path: '/faq/topic/:topicid',
    title: 'faq',
    access: 'anyone',
    frame: 'wide',
    parent: '/faq',
    onDesktop: ({ topicid = '' }) => `/faq?topic=${encodeURIComponent(topicid)}`,
    Screen: FaqScreen,
  },
  {
    path: '/faq/search',
    title: 'faq',
    access: 'anyone',
    frame: 'wide',
    parent: '/faq',
    onDesktop: () => '/faq',
    Screen: FaqScreen,
  },
  {
    path: '/faq/question',
    title: 'faq',
    access: 'anyone',
    frame: 'card',
    parent: '/faq',
    Screen: onDemand(() => import('@/features/faq/FaqScreen'), 'QuestionScreen', 'public'),
  },
  {
    path: '/pages/:page',
    title: 'pages',
    access: 'anyone',
    frame: 'wide',
    Screen: onDemand(() => import('@/features/pages/PageScreen'), 'PageScreen'),
  },
  {
    path: '/offices',
    title: 'offices',
    access: 'anyone',
    frame: 'wide',
    Screen: onDemand(() => import('@/features/offices/OfficesScreen'), 'OfficesScreen', 'public'),
  },
  {
    path: '/contact',
    title: 'contact',
    access: 'anyone',
    frame: 'wide',
    Screen: onDemand(() => import('@/features/contact/ContactScreen'), 'ContactScreen', 'public'),
  },
  {
    path: '/tutorial',
    title: 'tutorial',
    access: 'anyone',
    frame: 'card',
    Screen: TutorialScreen,
  },
  {
    path: '/401',
    title: 'unauthorized',
    access: 'anyone',
    frame: 'card',
    Screen: onDemand(() => import('@/features/errors/ErrorScreens'), 'UnauthorizedScreen'),
  },
  {
    path: '/404',
    title: 'notFound',
    access: 'anyone',
    frame: 'card',
    Screen: onDemand(() => import('@/features/errors/ErrorScreens'), 'NotFoundScreen'),
  },
  {
    path: '/error-page',
    title: 'error',
    access: 'anyone',
    frame: 'card',
    Screen: onDemand(() => import('@/features/errors/ErrorScreens'), 'ErrorScreen'),
  },
  {
    path: '/maintenance',
    title: 'maintenance',
    access: 'anyone',
    Screen: onDemand(() => import('@/features/errors/ErrorScreens'), 'MaintenanceScreen'),
  },
];

const CUSTOMER: Omit<AppRoute, 'access'>[] = [
  {
    path: '/customer',
    title: 'customer',
    roles: ADMIN,
    frame: 'wide',
    banner: 'greeting',
    Screen: onDemand(() => import('@/features/home/CustomerHomeScreen'), 'CustomerHomeScreen', 'loans', 'flows', 'overview'),
  },
  {
    path: '/customer/loan-detail/:contract',
    title: 'loanDetail',
    roles: ADMIN,
    frame: 'wide',
    Screen: onDemand(() => import('@/features/loans/LoanDetailScreen'), 'LoanDetailScreen', 'loans', 'flows', 'overview'),
  },
  {
    path: '/customer/loan-repayment-schedule/:contract',
    title: 'schedule',
    roles: ADMIN,
    frame: 'wide',
    parent: LOAN,
    needs: 'schedule',
    Screen: onDemand(() => import('@/features/loans/ScheduleScreen'), 'ScheduleScreen', 'loans', 'flows', 'overview'),
  },
  {
    path: '/customer/payment-history/:contract',
    title: 'payments',
    roles: ADMIN,
    parent: LOAN,
    needs: 'payments',
    Screen: onDemand(() => import('@/features/loans/PaymentsScreen'), 'PaymentsScreen', 'loans', 'flows', 'pay'),
  },
  {
    path: '/customer/payment-history/:contract/:id',
    title: 'receipt',
    roles: ADMIN,
    parent: '/customer/payment-history/:contract',
    needs: 'payments',
    Screen: onDemand(() => import('@/features/loans/ReceiptScreen'), 'ReceiptScreen', 'loans', 'pay'),
  },
  {
    path: '/customer/payment',
    title: 'pay',
    roles: ADMIN,
    Screen: onDemand(() => import('@/features/payment/PayScreen'), 'PayPickerScreen', 'flows'),
  },
  {
    path: '/customer/payment/:contract',
    title: 'pay',
    roles: ADMIN,
    frame: 'wide',
    Screen: onDemand(
      () => import('@/features/payment/PayScreen'),
      'PayScreen',
      'loans',
      'flows',
      'pay',
      'received',
      'settlement',
    ),
  },
  {
    path: '/customer/request-force-close-loan',
    title: 'settle',
    roles: ADMIN,
    needs: 'settlementQuote',
    Screen: onDemand(() => import('@/features/requests/SettlementScreen'), 'SettlementScreen', 'requests', 'flows'),
  },
  {
    path: '/customer/borrow',
    title: 'borrow',
    needs: 'offers',
    Screen: onDemand(() => import('@/features/requests/WaysToBorrowScreen'), 'WaysToBorrowScreen', 'menus'),
  },
  {
    path: '/customer/request-additional-loan',
    title: 'additionalLoan',
    parent: BORROW,
    roles: ADMIN,
    needs: 'offers',
    Screen: onDemand(() => import('@/features/requests/BorrowScreens'), 'AdditionalLoanScreen', 'requests', 'flows'),
  },
  {
    path: '/customer/request-topup',
    title: 'topUp',
    parent: BORROW,
    needs: 'offers',
    Screen: onDemand(() => import('@/features/requests/BorrowScreens'), 'TopUpScreen', 'requests', 'flows'),
  },
  {
    path: '/customer/purchase',
    title: 'preferentialLoan',
    parent: BORROW,
    roles: ADMIN,
    needs: 'offers',
    Screen: onDemand(() => import('@/features/requests/BorrowScreens'), 'PreferentialLoanScreen', 'requests', 'flows'),
  },
  {
    path: '/customer/requests',
    title: 'requests',
    roles: ADMIN,
    Screen: onDemand(() => import('@/features/requests/HistoryScreen'), 'HistoryScreen', 'requests', 'flows'),
  },
  {
    path: '/customer/request-detail',
    title: 'request',
    roles: ADMIN,
    parent: '/customer/requests',
    Screen: onDemand(
      () => import('@/features/requests/RequestDetailScreen'),
      'RequestDetailScreen',
      'requests',
      'flows',
      'settlement',
    ),
  },
  {
    path: '/customer/help',
    title: 'help',
    frame: 'wide',
    Screen: onDemand(() => import('@/features/help/HelpScreen'), 'HelpScreen', 'menus'),
  },
  {
    path: '/customer/payment-help',
    title: 'paymentHelp',
    roles: ADMIN,
    Screen: onDemand(() => import('@/features/help/PaymentHelpScreen'), 'HelpPickerScreen', 'flows'),
  },
  {
    path: '/customer/payment-help/:contract',
    title: 'paymentHelp',
    roles: ADMIN,
    parent: LOAN,
    Screen: onDemand(() => import('@/features/help/PaymentHelpScreen'), 'PaymentHelpScreen', 'help', 'flows', 'profile'),
  },
  {
    path: '/customer/notification',
    title: 'notifications',
    roles: ADMIN,
    needs: 'notifications',
    dialogOver: '/customer',
    Screen: onDemand(() => import('@/features/notifications/NotificationsScreen'), 'NotificationsScreen', 'settings'),
  },
  {
    path: '/customer/detail-tutorial/:id',
    title: 'tutorial',
    Screen: TutorialScreen,
  },
  {
    path: '/customer/profile',
    title: 'profile',
    roles: ADMIN,
    frame: 'wide',
    Screen: onDemand(() => import('@/features/profile/ProfileScreen'), 'ProfileScreen', 'profile', 'identity', 'flows'),
  },
  {
    path: '/customer/change-phone',
    title: 'changePhone',
    roles: ADMIN,
    needs: 'phoneChange',
    ...IN_PROFILE,
    Screen: onDemand(
      () => import('@/features/profile/ChangeContactScreens'),
      'ChangePhoneScreen',
      'profile',
      'identity',
      'flows',
    ),
  },
  {
    path: '/customer/change-email',
    title: 'changeEmail',
    roles: ADMIN,
    needs: 'emailChange',
    ...IN_PROFILE,
    Screen: onDemand(
      () => import('@/features/profile/ChangeContactScreens'),
      'ChangeEmailScreen',
      'profile',
      'identity',
      'flows',
    ),
  },
  {
    path: '/customer/change-address',
    title: 'changeAddress',
    needs: 'addressChange',
    ...IN_PROFILE,
    Screen: onDemand(
      () => import('@/features/profile/ChangeAddressScreen'),
      'ChangeAddressScreen',
      'profile',
      'identity',
      'flows',
    ),
  },
  {
    path: '/customer/change-nationalid',
    title: 'changeCard',
    roles: ADMIN,
    needs: 'profileChanges',
    ...IN_PROFILE,
    Screen: onDemand(() => import('@/features/profile/ChangeCardScreen'), 'ChangeCardScreen', 'profile', 'identity', 'flows'),
  },
  {
    path: '/customer/setting',
    title: 'settings',
    roles: ADMIN,
    frame: 'wide',
    Screen: onDemand(() => import('@/features/settings/SettingsScreen'), 'SettingsScreen', 'settings'),
  },
  {
    path: '/customer/setting/security',
    title: 'security',
    roles: ADMIN,
    parent: SETTINGS,
    Screen: onDemand(() => import('@/features/settings/SettingsScreen'), 'SecurityScreen', 'settings'),
  },
  {
    path: '/customer/change-password',
    title: 'changePassword',
    roles: ADMIN,
    ...IN_SECURITY,
    Screen: onDemand(() => import('@/features/password/PasswordScreens'), 'ChangePasswordScreen', 'account', 'identity'),
  },
  {
    path: '/customer/change-pin',
    title: 'changePin',
    roles: ADMIN,
    ...IN_SECURITY,
    Screen: onDemand(() => import('@/features/settings/PinScreens'), 'ChangePinScreen', 'settings', 'identity'),
  },
  {
    path: '/customer/setting/login-with-pin',
    title: 'pinLogin',
    roles: ADMIN,
    parent: SECURITY,
    Screen: onDemand(() => import('@/features/settings/PinScreens'), 'PinSettingScreen', 'settings', 'identity'),
  },
  {
    path: '/customer/setting/passkeys',
    title: 'passkeys',
    parent: SECURITY,
    Screen: onDemand(() => import('@/features/settings/PasskeysScreen'), 'PasskeysScreen', 'passkeys', 'identity'),
  },
  {
    path: '/customer/setting/my-device',
    title: 'devices',
    parent: SECURITY,
    Screen: onDemand(() => import('@/features/settings/DevicesScreen'), 'DevicesScreen', 'settings'),
  },
  {
    path: '/customer/setting/activity',
    title: 'activity',
    parent: SECURITY,
    Screen: onDemand(() => import('@/features/activity/ActivityScreen'), 'ActivityScreen', 'activity'),
  },
  {
    path: '/customer/setting/notify-otp',
    title: 'channels',
    roles: ADMIN,
    parent: SETTINGS,
    Screen: onDemand(() => import('@/features/settings/ChannelsScreen'), 'ChannelsScreen', 'settings', 'identity'),
  },
  {
    path: '/customer/setting/reminders',
    title: 'reminders',
    parent: SETTINGS,
    Screen: onDemand(() => import('@/features/settings/RemindersScreen'), 'RemindersScreen', 'reminders', 'settings'),
  },
  {
    path: '/customer/setting/background',
    title: 'wallpaper',
    roles: ADMIN,
    parent: SETTINGS,
    Screen: onDemand(() => import('@/features/settings/WallpaperScreen'), 'WallpaperScreen', 'settings'),
  },
  {
    path: '/customer/setting/consent',
    title: 'consent',
    roles: ADMIN,
    parent: SETTINGS,
    needs: 'consent',
    Screen: onDemand(() => import('@/features/consent/OwnConsentScreen'), 'OwnConsentScreen', 'public'),
  },
  {
    path: '/customer/quick-standing-overdue',
    title: 'quickView',
    parent: SETTINGS,
    Screen: onDemand(() => import('@/features/settings/QuickViewScreen'), 'QuickViewScreen', 'settings'),
  },
];

export const ROUTES: AppRoute[] = [
  ...PUBLIC,
  ...CUSTOMER.map((route): AppRoute => ({ access: 'borrower', frame: 'card', ...route })),
];

export const routeAt = (path: string | undefined) => ROUTES.find((route) => route.path === path);

/** The routes above one, from the top down. */
export function routesAbove(route: AppRoute | undefined): AppRoute[] {
  const parent = routeAt(route?.parent);
  return parent ? [...routesAbove(parent), parent] : [];
}
