import { BadgePercent, CirclePlus, HandCoins } from 'lucide-react';

/** Each type of offer, with the screen on which it is asked for. */
export const OFFER_SCREENS = {
  additional_loan: { path: '/customer/request-additional-loan', title: 'title.additionalLoan', icon: HandCoins },
  top_up: { path: '/customer/request-topup', title: 'title.topUp', icon: CirclePlus },
  preferential_loan: { path: '/customer/purchase', title: 'title.preferentialLoan', icon: BadgePercent },
} as const;
