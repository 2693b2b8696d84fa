import assert from "node:assert/strict";
import { makeRules } from "../../hearts";
import { at, range } from "../../lists";
import { cutOf, drawRound, nextDraw } from "../../seating/next-round";
import { currentTables, nightFrom, playersAt } from "../../seating/rounds";
import { clubStandings, USUAL_POINTS } from "../../seating/standings";
import type { Club, Scene } from "./acts";
import type { Phone } from "./phone";

// A club night in the simulation. Its games are scored, shared, moved and deleted by the other acts.

const eveningOf = ({ id }: Club) => `2026-12-18_${id}`;
const nightOn = (phone: Phone, club: Club) => phone.read((db) => phone.app.loadLiveEvening(db, eveningOf(club)));

/** As the screen does it, from what this phone knows. */
export async function drawTables({ world }: Scene, phone: Phone, club: Club) {
  const evening = eveningOf(club);
  if (nextDraw(await nightOn(phone, club)).present.length < 8)
    await phone.app.welcome(
      evening,
      range(8).map((number) => `Member ${number}`),
    );
  const live = await nightOn(phone, club);
  const next = nextDraw(live, { anyway: world.random() < 0.5 });
  // The simulation's deals are for four.
  const sizes = range(Math.min(Math.floor(next.free.length / 4), 2)).map(() => 4);
  const { tables } = drawRound(next, live.players, {
    tables: sizes,
    byStanding: world.random() < 0.5,
    seed: phone.name,
  });
  if (tables.length === 0 || tables.some(({ length }) => length !== 4)) return false;
  const started = await phone.app.startRound({
    ...{ evening, round: next.round, unticked: [], follow: null },
    ...(next.stage && { stage: next.stage, cut: cutOf(next, tables.flat(), live.players) }),
    tables: tables.map((ids) => ({
      roster: ids.map((playerId) => ({ playerId, name: live.players.get(playerId)?.name ?? "" })),
      rules: makeRules("classic", 4, { target: 15 }),
    })),
    replaces: next.unbegun.map(({ id }) => id),
  });
  for (const id of started.ok ? started.value : []) club.series.add(id);
}

/** Plans the night, finishes it, sets its clock or sends someone home. */
export async function organise({ world }: Scene, phone: Phone, club: Club) {
  const [evening, live] = [eveningOf(club), await nightOn(phone, club)];
  const drawn = live.games.filter((game) => game.drawn).map(({ id }) => id);
  const [someone] = nextDraw(live).present.sort();
  const [choice, first] = [world.random(), 4 + Math.floor(world.random() * 4)];
  if (choice < 0.4 || !someone)
    return phone.app.savePlan(evening, {
      name: `${club.name}-only`,
      rounds: 1,
      ending: "final",
      points: USUAL_POINTS.with(0, first),
    });
  if (choice < 0.6) return phone.app.setFinished(evening, true);
  return choice < 0.8 ? phone.app.setClock(drawn, 30) : phone.app.setPresent(evening, someone, false);
}

/** Gives how many tables stood in a round, and how many lost to another draw. */
export async function checkRounds({ clubs, contested }: Scene) {
  const counts = { roundTables: 0, rivalTables: 0 };
  for (const club of clubs.filter(({ series }) => ![...series].some((game) => contested.has(game)))) {
    const views = [];
    for (const phone of club.members) {
      const { games, players, plan } = await nightOn(phone, club);
      const night = nightFrom(games, players);
      for (const tables of night.stored
        ? [...night.rounds.map((round) => round.tables), currentTables(night, players)]
        : []) {
        const seated = tables.flatMap(({ game }) => [...new Set(playersAt(game, players))]);
        assert.equal(new Set(seated).size, seated.length, `Someone is at two of ${phone.name}'s tables`);
      }
      const tables = night.stored ? night.rounds.flatMap((round) => round.tables) : [];
      const shown = tables.map(({ game, ...place }) => ({ ...place, id: game.id, endsAt: game.endsAt }));
      views.push({ plan, shown, rivals: night.rivals.length, standings: clubStandings(games, players) });
      assert.deepEqual(
        views.at(-1),
        views[0],
        `${phone.name} and ${at(club.members, 0).name} differ on ${club.name}'s night`,
      );
    }
    counts.roundTables += at(views, 0).shown.length;
    counts.rivalTables += at(views, 0).rivals;
  }
  return counts;
}
