import { expect, onTestFinished, test, vi } from "vitest";
import { hush, pickVoice, speak } from "./speech";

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

test("the latest sentence is heard, where one that comes straight after a cancel is dropped", () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers().unstubAllGlobals());
  const heard: string[] = [];
  let cancelledAt = -Infinity;
  const synthesis = {
    speaking: false,
    getVoices: () => [voice("Daniel", "en-GB")],
    cancel() {
      [cancelledAt, synthesis.speaking] = [Date.now(), false];
    },
    speak({ text }) {
      if (Date.now() - cancelledAt > 100) synthesis.speaking = heard.push(text) > 0;
    },
  };
  vi.stubGlobal("speechSynthesis", synthesis);
  vi.stubGlobal("SpeechSynthesisUtterance", function (text) {
    return { text };
  });

  speak("first", "en");
  expect(heard).toEqual(["first"]);
  speak("overtaken", "en");
  speak("second", "en");
  vi.runAllTimers();
  hush();
  speak("third", "en");
  vi.runAllTimers();
  speak("hushed", "en");
  hush();
  vi.runAllTimers();
  expect(heard).toEqual(["first", "second", "third"]);
});
