import { expect, test } from "vitest";
import { invitationAddress, newInvitation } from "@/lib/sync/transport/invitation";
import { testGame } from "@/lib/testing/games";
import { linkAddress, writeLink } from "@/lib/transfer/link/link";
import { destinationOfFile, destinationOfText } from "./destination";

const SITE = "https://example.org";
const written = writeLink(testGame({ play: ["3Q 5 5 0"] }));
const game = linkAddress(SITE, written.ok ? written.value : "");
const table = invitationAddress(SITE, newInvitation("table"));
const outcome = (read) => (read.ok ? read.value.route : (read.error.why ?? read.error.kind));

test.each([
  ["a game", `Look: ${game}!`, "/shared/"],
  ["a game's fragment", game.split("#")[1], "/shared/"],
  ["a game on the wrong route", game.replace("/shared/", "/join/"), "/shared/"],
  ["a table", `Come! ${table} See you`, "/join/"],
  ["a table on the wrong route", table.replace("/join/", "/shared/"), "/join/"],
  ["a group", invitationAddress(SITE, newInvitation("group")), "/join/"],
  ["half a game", game.slice(0, -20), "cut-off"],
  ["half an invitation", table.slice(0, -20), "cut-off"],
  ["another site", "https://example.org/news#today", "not-a-link"],
  ["nothing", "", "not-a-link"],
])("pasting %s", (_, text, expected) => {
  expect(outcome(destinationOfText(text))).toBe(expected);
});

test.each([
  ["game.txt", `Cecilia leads\n\n${game}\n`, "/shared/"],
  ["invitation.txt", table, "/join/"],
  ["backup.txt", `\uFEFF{\n "app": "svarta-maja", "note": "${game}" }`, "/settings/"],
  ["wide.json", Buffer.from('\uFEFF{"app":"svarta-maja"}', "utf16le"), "/settings/"],
  ["scores.txt", "Anna;Bo\n1;2", "/import/"],
  ["scores.csv", `Anna;Bo;Note\n1;2;${game}`, "/import/"],
  ["empty", "", "/import/"],
  ["huge.txt", game + " ".repeat(4_000_000), "too-large"],
])("choosing %s", async (name, content, expected) => {
  expect(outcome(await destinationOfFile(new File([content], name)))).toBe(expected);
});
