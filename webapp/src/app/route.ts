import type { ParseKeys } from 'i18next';
import type { ComponentType } from 'react';
import type { Params } from 'react-router-dom';
import type { Feature } from '@/api/site';
import type { OnDemand } from '@/flows/onDemand';

type TitleOf<Key> = Key extends `title.${infer Name}` ? Name : never;

export interface AppRoute {
  path: string;
  title: TitleOf<ParseKeys>;
  Screen: ComponentType & Partial<Pick<OnDemand, 'preload'>>;
  /** `default` and `expired` are for a borrower who owes that change of password. */
  access: 'anyone' | 'visitor' | 'borrower' | 'default' | 'expired';
  roles?: string[];
  needs?: Feature;
  /** `focused`, the default, is one card over the background, with no menus to stray into. */
  frame?: 'focused' | 'card' | 'wide' | 'bare';
  banner?: 'greeting';
  /** The route above this one, for breadcrumbs and the back arrow. */
  parent?: string;
  /** The counterpart of a route that is for one form factor only. */
  onPhone?: (params: Params) => string;
  onDesktop?: (params: Params) => string;
  /** On a desktop, the screen is a dialog over this route. */
  dialogOver?: string;
}

/** The name by which `?open=` shows a route as a dialog. */
export const dialogName = (route: AppRoute) => route.path.replace('/customer/', '');
