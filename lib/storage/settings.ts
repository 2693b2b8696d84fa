import * as z from "zod/mini";
import { localValue } from "./local-value";

export const languageSetting = localValue("language", z.enum(["auto", "sv", "en"]), "auto");
export const themeSetting = localValue("theme", z.enum(["auto", "light", "dark"]), "auto");
