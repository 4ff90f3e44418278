import i18next from 'i18next';
import { createElement, lazy, useState, type ComponentType } from 'react';

export type OnDemand<Props = object> = ComponentType<Props> & { preload: () => Promise<unknown> };

/** Loads a component and its words together, when it is first shown. One that was preloaded shows with no wait. */
export function onDemand<Name extends string, Props extends object = object>(
  load: () => Promise<Record<NoInfer<Name>, ComponentType<NoInfer<Props>>>>,
  name: Name,
  ...namespaces: string[]
): OnDemand<Props> {
  let ready: ComponentType<Props> | undefined;
  async function preload() {
    const [module] = await Promise.all([load(), i18next.loadNamespaces(namespaces)]);
    return { default: (ready = module[name]) };
  }
  const awaited: ComponentType<Props> = lazy(preload);
  function Loader(props: Props) {
    const [Shown] = useState(() => ready ?? awaited);
    return createElement(Shown, props);
  }
  return Object.assign(Loader, { preload });
}
