import i18next, { type ParseKeys } from 'i18next';
import { lazy, type ComponentType } from 'react';
import type { Params } from 'react-router-dom';
import type { Feature } from '@/api/site';

type TitleOf<Key> = Key extends `title.${infer Name}` ? Name : never;

export interface AppRoute {
  path: string;
  title: TitleOf<ParseKeys>;
  Screen: ComponentType;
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

/** Loads a screen and its words together, when it is first shown. */
export function onDemand<Name extends string>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
  name: Name,
  ...namespaces: string[]
) {
  return lazy<ComponentType>(async () => {
    const [module] = await Promise.all([load(), i18next.loadNamespaces(namespaces)]);
    return { default: module[name] };
  });
}

/** The name by which `?open=` shows a route as a dialog. */
export const dialogName = (route: AppRoute) => route.path.replace('/customer/', '');
