import { type ComponentType, lazy } from "react";

/** A component that is fetched when it is first shown. It needs a `Suspense` above it. */
export function onDemand<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load() }));
}

/** `onDemand` for a part that the screen can do without: if it cannot be fetched, the game goes on. */
export function optional<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return onDemand(() => load().catch((): ComponentType<Props> => () => null));
}
