import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { type Game, isDeleted, mergeGames } from "../../protocol";
import { mergePlayers, type Player, type Players, resolvePlayerId } from "../../records";
import { deletedGame, FRIDAY_EVENING, opened, testGame, testPlayers, WHOLE_GAME } from "../../testing/games";
import { suggestMatches } from "../../records/same-person";
import { readLink, writeLink } from "./link";
import { introduce, introductionsFor, previewOf } from "./receiving";
import { anyGame, playOn, valueOf } from "./testing/link-games";

const sent = (game: Game) => valueOf(readLink(valueOf(writeLink(game))));
const arrives = (game: Game, stored: Game | null) => valueOf(previewOf(sent(game), stored ?? undefined));
const after = (deals: number) => testGame({ play: WHOLE_GAME.slice(0, deals) });
const byId = (players: Player[]): Players => new Map(players.map((player) => [player.id, player]));

describe("a link for a game that is here already", () => {
  test("adds only the deals that are new", () => {
    expect(arrives(after(3), null).news).toEqual({ kind: "new-game" });
    const { merged, news } = arrives(after(5), after(3));
    expect(news).toEqual({ kind: "more-deals", deals: 2 });
    expect(merged.game).toEqual(after(5));
  });

  test("changes nothing if it is the same or older", () => {
    expect(arrives(after(3), after(3)).news).toEqual({ kind: "nothing", ahead: false });
    expect(arrives(after(3), after(5))).toEqual({
      merged: opened(after(5)),
      news: { kind: "nothing", ahead: true },
      edits: [],
    });
  });

  test("brings corrections and a later date", () => {
    const corrected = testGame({ play: [...WHOLE_GAME.slice(0, 3), { type: "remove", target: "game-2" }] });
    expect(arrives(corrected, after(3)).news).toEqual({ kind: "changes" });
    const redated = { ...after(3), date: "2026-12-01", editedAt: { ...after(3).editedAt, date: FRIDAY_EVENING + 1 } };
    expect(arrives(redated, after(3))).toMatchObject({
      news: { kind: "changes" },
      merged: { game: { date: "2026-12-01" } },
    });
  });

  test("keeps both sides of a fork", () => {
    const theirs = testGame({ play: [...WHOLE_GAME.slice(0, 2), "1Q 4 4 4"] });
    theirs.log = theirs.log.map((entry) => (entry.id === "game-3" ? { ...entry, id: "theirs" } : entry));
    const { merged, news } = arrives(theirs, after(3));
    expect(news).toEqual({ kind: "fork" });
    expect(merged.state.lines[2].dispute.versions).toHaveLength(2);
  });

  test("brings a deleted game back, also against an old backup of the deletion", () => {
    const deleted = deletedGame(after(3));
    const { merged, news } = arrives(after(3), deleted);
    expect(news).toEqual({ kind: "deleted-here" });
    expect(isDeleted(valueOf(mergeGames(merged.game, deleted)))).toBe(false);
  });

  test("is refused if it is another game under the same id", () => {
    expect(previewOf(sent(testGame({ firstDealer: 1 })), after(1))).toEqual({
      ok: false,
      error: { kind: "different-games" },
    });
  });

  test("two phones that both play on and swap links end up alike, with every entry once @long", () => {
    fc.assert(
      fc.property(anyGame, fc.nat(6), fc.nat(6), (start, firstSteps, secondSteps) => {
        const first = playOn(start, firstSteps, -1);
        const second = playOn(arrives(start, null).merged.game, secondSteps, -2);
        const back = arrives(second, first).merged;
        const again = arrives(back.game, second).merged;
        // A deletion is each phone's own, so a link leaves out its time.
        expect(again.game).toEqual({ ...back.game, editedAt: { ...back.game.editedAt, deleted: 0 } });
        const ids = new Set([...first.log, ...second.log].map((entry) => entry.id));
        expect(back.game.log.map((entry) => entry.id).sort()).toEqual([...ids].sort());
        expect(arrives(again.game, back.game).news).toEqual({ kind: "nothing", ahead: false });
      }),
      { numRuns: 40 },
    );
  });
});

describe("a link's players", () => {
  const game = sent(after(1));
  const linked = game.players;
  const ours = testPlayers(["anna", "Eva"]).map((player) => ({ ...player, id: `our-${player.name}` }));
  const strangersTo = (known: Player[]) =>
    introductionsFor(game, linked, byId(known)).strangers.map(({ name }) => name);

  test("are matched by alias, made new or hidden as guests, and never asked about again", () => {
    const { strangers, candidates } = introductionsFor(game, linked, byId(ours));
    const matches = suggestMatches(strangers, candidates).with(3, { kind: "guest" });
    const introduced = introduce(strangers, matches, byId(ours), "phone");
    expect(introduced).toMatchObject([
      { id: "p-Anna", aliasOf: "our-anna", edits: { aliasOf: { by: "phone" } } },
      { id: "p-Bo", aliasOf: null, hidden: false, editedAt: 0, colour: 2 },
      { id: "p-Cecilia", aliasOf: null, hidden: false, colour: 3 },
      { id: "p-David", aliasOf: null, hidden: true, editedAt: 0 },
    ]);
    expect(resolvePlayerId(byId([...ours, ...introduced]), "p-Anna")).toBe("our-anna");
    expect(strangersTo([...ours, ...introduced])).toEqual([]);
  });

  test("are not hidden on their own phone by a backup from one where they were guests", () => {
    const [own] = testPlayers();
    const [guest] = introduce([linked.get(own.id)], [{ kind: "guest" }], byId(ours), "phone");
    expect(mergePlayers(own, guest)).toEqual(own);
  });

  test("cannot be matched to someone who is at the table already", () => {
    const alias = testPlayers(["Bo"]).map((player) => ({ ...player, aliasOf: "our-anna" }));
    const { strangers, candidates } = introductionsFor(game, linked, byId([...ours, ...alias]));
    expect(strangers.map(({ name }) => name)).toEqual(["Anna", "Cecilia", "David"]);
    expect([...candidates.keys()]).toEqual(["our-Eva"]);
  });

  test("are offered each person once, and in a group's game only the group's", () => {
    const [anna, eva] = ours;
    const members = [anna, eva, { ...eva, name: "Gun" }].map((own) => ({
      ...own,
      id: `club-${own.name}`,
      groupId: "club",
    }));
    const known = [{ ...anna, sameAs: "club-anna" }, eva, ...members];
    const offered = (open, players: Player[]) => [...introductionsFor(open, linked, byId(players)).candidates.keys()];
    expect(offered(game, known)).toEqual(["our-anna", "our-Eva", "club-Eva", "club-Gun"]);
    expect(offered({ ...game, game: { ...game.game, groupId: "club" } }, known)).toEqual(members.map(({ id }) => id));
    const seated = { ...linked.get("p-Anna"), aliasOf: "club-anna" };
    expect(offered(game, [...known, seated])).toEqual(["our-Eva", "club-Eva", "club-Gun"]);
  });

  test("are asked about again if two at the table were taken for one person", () => {
    const aliases = testPlayers(["Anna", "Bo"]).map((player) => ({ ...player, aliasOf: "our-anna" }));
    expect(strangersTo([...ours, ...aliases, ...testPlayers(["Cecilia", "David"])])).toEqual(["Bo"]);
  });
});
