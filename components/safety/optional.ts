import { type ComponentType, lazy } from "react";

/** `lazy` for a part that the screen can do without: if it cannot be fetched, the game goes on. */
export function optional<Props extends object>(load: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  return lazy(async () => ({ default: await load().catch((): ComponentType<Props> => () => null) }));
}
