import * as z from "zod/mini";
import type { Author } from "../format";
import { newId } from "./ids";
import { localValue } from "./local-value";

const phoneId = localValue("phone", z.string().check(z.refine((id) => /^[\w-]{1,64}$/.test(id))), "");

/** What other phones call this one. Blank is "another phone". */
export const phoneName = localValue("phone-name", z.string(), "");

/** This browser's id. It is in no backup, so a restored phone is a phone of its own. */
export function thisPhone(): string {
  if (phoneId.get() === "") phoneId.set(newId());
  return phoneId.get();
}

/** This phone, now. A worker has no localStorage, and is handed the page's. */
export function author(): Author {
  return { phone: thisPhone(), phoneName: phoneName.get(), now: Date.now() };
}
