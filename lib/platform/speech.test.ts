import { expect, test } from "vitest";
import { pickVoice } from "./speech";

const voice = (name: string, lang: string, more = {}) => ({ name, lang, localService: true, default: false, ...more });

test("a voice on a server, or in another language, is never picked", () => {
  const voices = [voice("Cloud", "sv-SE", { localService: false, default: true }), voice("Daniel", "en-GB")];
  expect(pickVoice(voices, "sv")).toBeUndefined();
  expect(pickVoice([...voices, voice("Svenska", "sv_SE")], "sv")?.name).toBe("Svenska");
});

test("the person's own choice comes first, and a joke voice last", () => {
  const names = ["Bad News", "Daniel", "Fiona"];
  const pick = (isDefault: (name: string) => boolean) =>
    pickVoice(
      names.map((name) => voice(name, "en-GB", { default: isDefault(name) })),
      "en",
    )?.name;
  expect([pick((name) => name === "Fiona"), pick(() => true), pick(() => false)]).toEqual([
    "Fiona",
    "Daniel",
    "Daniel",
  ]);
});
