import * as z from "zod/mini";
import { localValue } from "../../platform/local-value";

/** What Home has yet to say, once: that an older history got a copy, or that another device deleted or renewed it. */
export const copyNews = localValue<"started" | "deleted" | "renewed" | null>(
  "copy-news",
  z.nullable(z.enum(["started", "deleted", "renewed"])),
  null,
);

/** The room whose secret the cookie was last seen to hold. */
export const cookieRoom = localValue("copy-cookie", z.string(), "");

/** Set from Erase all data until the host has emptied the cookie, so that the history does not come back by itself. */
export const erasingCookie = localValue("copy-erasing", z.boolean(), false);
