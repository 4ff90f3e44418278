import { maintenance } from '@/state/signals';
import type { Channel, Site } from './schema.gen';

/** The lender's brand and settings. They come with the page. */
export let site: Site;

export async function fetchSite(): Promise<Site> {
  const fresh = (await (await fetch('/site.json')).json()) as Site;
  maintenance.set(fresh.maintenance);
  return fresh;
}

export function adoptSite(given: Site) {
  site = given;
  maintenance.set(given.maintenance);
}

/** The upstream operations that each feature needs. A feature is hidden when the lender lacks one. */
const NEEDS = {
  schedule: ['getSchedule'],
  payments: ['listPayments'],
  paymentLinks: ['listPaymentLinks'],
  statement: ['getSchedule', 'listPayments'],
  documents: ['listDocuments', 'getDocument'],
  settlementQuote: ['getSettlementQuote'],
  loanRequests: ['submitLoanRequest'],
  offers: ['listOffers', 'previewOffer', 'submitLoanRequest'],
  profileChanges: ['submitProfileRequest'],
  phoneChange: ['submitProfileRequest'],
  emailChange: ['submitProfileRequest'],
  addressChange: ['submitProfileRequest', 'listWards'],
  formerAddresses: ['listFormerWards'],
  notifications: ['listNotifications'],
  readMarks: ['markNotificationsRead'],
  notificationChannels: ['getNotificationChannels', 'setNotificationChannels'],
  contactForm: ['sendContactMessage'],
  serviceRequests: ['submitServiceRequest'],
  cancelling: ['cancelLoanRequest'],
  consent: ['getNotice', 'getConsent', 'recordConsent'],
  consentLinks: ['getNotice', 'getConsentLink', 'recordConsent'],
  interest: ['submitInterest'],
  identityCheck: ['findCustomer'],
};

export type Feature = keyof typeof NEEDS;

/** A new contact is proved by a code, so it can be changed only where its channel is on. */
const CHANNEL_NEEDS: Partial<Record<Feature, Channel>> = { phoneChange: 'sms', emailChange: 'email' };

export function offered(feature?: Feature) {
  if (!feature) return true;
  const channel = CHANNEL_NEEDS[feature];
  if (channel && !site.channels.includes(channel)) return false;
  return NEEDS[feature].every((operation) => !site.unsupported.includes(operation));
}

/** A passkey belongs to the lender's domain, and some in-app browsers have none. */
export const passkeysWorkHere = () => 'PublicKeyCredential' in window && !!site.passkeyOrigins?.includes(location.origin);

export const pagePath = (id: string) => `/pages/${id}`;
export const telHref = (phone: string) => `tel:${phone.replace(/[^\d+]/g, '')}`;
export const hotlineHref = () => telHref(site.hotline);
