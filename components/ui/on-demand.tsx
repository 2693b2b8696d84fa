import { type ComponentType, type ReactNode, useEffect, useState } from "react";

type OnDemand<Props> = ComponentType<Props & { meanwhile?: ReactNode }>;

/**
 * A component that is fetched when it is first shown. React's `lazy` would hold it back for 300 ms however soon it
 * came, which is long enough for a second tap on the button that opened it.
 */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  let fetched: ComponentType<Props> | undefined;
  async function fetchOnce(): Promise<ComponentType<Props>> {
    const component = await load();
    return (fetched ??= component);
  }
  return function Fetched({ meanwhile, ...props }) {
    const [Component, setComponent] = useState(() => fetched);
    useEffect(() => {
      if (Component) return;
      fetchOnce().then(
        (component) => setComponent(() => component),
        // Thrown while rendering, it reaches the error page.
        (error: unknown) =>
          setComponent(() => {
            throw error;
          }),
      );
    }, [Component]);
    return Component ? <Component {...(props as Props)} /> : meanwhile;
  };
}

/** `onDemand` for a part that the screen can do without: if it cannot be fetched, the game goes on. */
export function optional<Props extends object>(load: () => Promise<ComponentType<Props>>): OnDemand<Props> {
  return onDemand(() => load().catch((): ComponentType<Props> => () => null));
}
