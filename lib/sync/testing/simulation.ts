import assert from "node:assert/strict";
import { FORMAT, groupOf } from "../../format";
import { sameJson } from "../../json";
import { at } from "../../lists";
import { type GameState, isDeleted, isRowLine, type OpenGame } from "../../protocol";
import type { Evening } from "../../records";
import { ok } from "../../result";
import type { OutboxRow } from "../../storage/rooms";
import { readPayloads } from "../payload";
import { ACTS, type Club, gamesOn, joinClub, oneOf, type Scene, seriesOf, startGame } from "./acts";
import { type CopyPhone, withOwnCopy } from "./own-copy";
import { newPhone, type Phone } from "./phone";
import { checkRounds } from "./rounds";
import { newWorld, valueOf } from "./world";

// Five members of two groups, two guests and a newcomer act at random, through the real commands, storage and relay.
// Then all come online, and what must always hold is checked.

const ACTS_PER_RUN = 60;
const CHANCES = Object.entries(ACTS).flatMap(
  ([name, [weight, act]]) => Array(weight).fill({ name, act }) as { name: string; act: typeof act }[],
);

async function foundClub(scene: Scene, name: string, members: Phone[]): Promise<Club> {
  const founder = at(members, 0);
  const { id, invitation } = await founder.found(`${name}-only`);
  const unseated = { format: FORMAT, id: `${name}-p`, name: `${name}-only`, colour: 0, hidden: false, aliasOf: null };
  valueOf(
    await founder.app.write((db) => founder.app.mergeIn(db, { players: [{ ...unseated, editedAt: 1, groupId: id }] })),
  );
  const club = { id, name, members, invitations: [invitation], series: new Set<string>() };
  scene.clubs.push(club);
  if (!scene.guests.includes(founder)) valueOf(await startGame(scene, founder, club));
  return club;
}

/** Seeds above this have second devices. Those below keep their acts, since some are tests of what they found. */
const LAST_WITHOUT_LAPTOPS = 1000;

/** Gives each phone that keeps a copy a laptop that is linked to it. */
async function addLaptops({ world, phones, clubs, laptops }: Scene) {
  for (const phone of phones.filter((each): each is CopyPhone => "jar" in each)) {
    const laptop = withOwnCopy(world, await newPhone(world, `${phone.name}-laptop`));
    await world.pass(3000);
    valueOf(await laptop.link((await phone.copy()) ?? assert.fail("There is no copy")));
    laptops.set(laptop, phone);
    phones.push(laptop);
    for (const { members } of clubs) if (members.includes(phone)) members.push(laptop);
  }
  await world.pass(3000);
}

async function newScene(seed: number): Promise<Scene> {
  const world = newWorld(seed);
  const phones: Phone[] = [];
  for (const name of ["anna", "bo", "cecilia", "david", "erik", "frida", "gustav"])
    phones.push(await newPhone(world, name));
  // One founder and one member keep copies of their own. More would only make each run slower.
  for (const phone of [at(phones, 0), at(phones, 3)]) withOwnCopy(world, phone);
  const scene: Scene = {
    ...{
      world,
      phones,
      guests: phones.slice(5),
      laptops: new Map(),
      clubs: [],
      tables: [],
      count: 0,
      lostWithRelay: new Set(),
    },
    ...{ firstOf: new Map(), deals: new Map(), removed: new Set(), contested: new Set(), backups: new Map() },
  };
  await foundClub(scene, "Family", phones.slice(0, 3));
  await foundClub(scene, "Club", phones.slice(2, 5).reverse());
  await foundClub(scene, "frida", phones.slice(5, 6));
  await world.pass(500);
  for (const club of scene.clubs) for (const phone of club.members.slice(1)) await joinClub(phone, club);
  await world.pass(500);
  if (seed > LAST_WITHOUT_LAPTOPS) await addLaptops(scene);
  return scene;
}

/** Everyone comes back, a newcomer joins both groups, and the phones are left to themselves. */
async function gather(scene: Scene) {
  const { world, phones, clubs } = scene;
  for (const phone of phones) {
    phone.setOnline(true);
    phone.close();
    phone.open();
  }
  await world.pass(1000);
  const newcomer = await newPhone(world, "newcomer");
  phones.push(newcomer);
  for (const club of clubs.slice(0, 2)) club.members.push(newcomer);
  for (const club of clubs)
    for (const phone of club.members)
      assert.deepEqual(await joinClub(phone, club), ok(undefined), `${phone.name} cannot join ${club.name}`);
  await world.pass(4000);
}

async function checkQuiet({ world, phones }: Scene) {
  const envelopes = () => at(world.relay.copy(), 1).length;
  const before = envelopes();
  await world.pass(3000);
  assert.equal(envelopes(), before, "The wire is not quiet");
  for (const phone of phones) {
    const { rooms, outbox } = await phone.dump();
    for (const { id, stage, awaited = 0 } of rooms) {
      assert.ok(stage === "open" || stage === "closed", `${phone.name} has a room that is still ${stage}`);
      if (stage !== "open") continue;
      const state = {
        status: phone.session(id).get().status.kind,
        awaited,
        outbox: outbox.filter(({ room }: OutboxRow) => room === id),
      };
      assert.deepEqual(state, { status: "live", awaited: 0, outbox: [] }, `${phone.name} is not done with a room`);
    }
  }
}

const playOf = ({ game, state }: OpenGame) => ({
  log: game.log.map(({ id }) => id).sort(),
  totals: state.position.totals,
});

async function checkGroupsAgree(scene: Scene) {
  for (const { id: group, name, members } of scene.clubs) {
    const views = await Promise.all(
      members.map(async (phone) => {
        const games = (await gamesOn(phone)).filter(({ game }) => groupOf(game) === group && !isDeleted(game));
        const players = [...(await phone.players()).values()].filter(({ groupId }) => groupId === group);
        return {
          games: new Map(games.map((open) => [open.game.id, { ...playOf(open), roster: open.state.roster }])),
          players: players.map(({ id, name, aliasOf }) => ({ id, name, aliasOf })),
          notes: (await phone.dump()).evenings.filter(
            ({ groupId, night }: Evening) => groupId === group && night < "2026-12",
          ),
        };
      }),
    );
    for (const game of new Set(views.flatMap(({ games }) => [...games.keys()]))) {
      const isContested = scene.contested.has(seriesOf(scene, game));
      if (isContested && views.some(({ games }) => !games.has(game))) for (const { games } of views) games.delete(game);
    }
    for (const [index, view] of views.entries()) {
      assert.deepEqual(view, views[0], `${at(members, index).name} and ${at(members, 0).name} differ on ${name}`);
    }
  }
}

async function checkTablesAgree({ tables, phones }: Scene) {
  for (const { invitation } of tables) {
    const plays = new Map<string, unknown>();
    for (const phone of phones) {
      if ((await phone.room(invitation))?.stage !== "open") continue;
      for (const { game } of await phone.read((db) => phone.app.sharesOfRoom(db, invitation.roomId))) {
        const play = playOf(await phone.game(game));
        assert.deepEqual(play, plays.get(game) ?? play, `${phone.name} differs from the table on ${game}`);
        plays.set(game, play);
      }
    }
  }
}

type Fate = "counted" | "disputed" | "afterTheEnd" | "removed";

/** The entries that a line's dispute lets the table choose among. */
function rivalsIn({ dispute }: GameState["lines"][number]): string[] {
  return dispute?.versions.flatMap(({ choose }) => ("keep" in choose ? choose.keep : [])) ?? [];
}

/** What one game's sheet makes of a deal. */
function fateIn({ lines, steps, idle }: GameState, id: string): Fate | undefined {
  const own = steps.filter((step) => step.id === id || ("target" in step && step.target === id)).map((step) => step.id);
  const rowOf = (entry: string) => steps.flatMap((step) => (step.id === entry && "row" in step ? [step.row] : []));
  for (const line of lines) {
    if (rivalsIn(line).some((rival) => own.includes(rival))) return "disputed";
    if (isRowLine(line) && line.writtenBy.some((step) => step.id === id))
      return line.dispute ? "disputed" : line.counted ? "counted" : "afterTheEnd";
  }
  // A correction may have made another phone's deal the same as this one, and then names their one version alone.
  const named = lines.flatMap(rivalsIn);
  const isCorrectedAlike = (step: (typeof steps)[number]) =>
    step.type === "correct" && named.includes(step.id) && sameJson([step.row], rowOf(id));
  if (!idle.includes(id) && steps.some(isCorrectedAlike)) return "disputed";
  // Two phones that saved the same deal made one line, and whoever removed it may have seen only one of the saves.
  const isTwin = (step: (typeof steps)[number]) => step.type === "remove" && sameJson(rowOf(step.target), rowOf(id));
  return idle.includes(id) && steps.some(isTwin) ? "removed" : undefined;
}

/** Gives each deal's fate. One that is left only among some phone's recently deleted is lost. */
async function checkDeals({ phones, deals, removed, lostWithRelay }: Scene) {
  const games = (await Promise.all(phones.map(gamesOn))).flat().filter(({ game }) => !isDeleted(game));
  const fates = { counted: 0, disputed: 0, afterTheEnd: 0, removed: 0, lostWithRelay: 0 };
  for (const [id, game] of deals) {
    const found = games.flatMap(({ state }) => fateIn(state, id) ?? []);
    if (found[0]) fates[found[0]]++;
    else if (removed.has(id)) fates.removed++;
    else if (lostWithRelay.has(id)) fates.lostWithRelay++;
    else assert.fail(`${id} of ${game} is lost`);
  }
  return fates;
}

function checkNothingLeaked(scene: Scene) {
  const { world, clubs, tables, guests } = scene;
  const rooms = [
    ...clubs.flatMap((club) => club.invitations.map((invitation) => ({ invitation, club, series: club.series }))),
    ...tables.map(({ invitation, series }) => ({ invitation, club: undefined, series: new Set([series]) })),
  ];
  for (const { invitation, club, series } of rooms) {
    const contents = world.relay.contents(invitation);
    const others = clubs.filter((other) => other !== club);
    const secrets = [
      ...others.map(({ id }) => id),
      ...[...others, ...guests].map(({ name }) => `${name}-only`).filter((name) => name !== `${club?.name}-only`),
      ...["sameAs", "visiting", '"hidden":true', ...(club ? [] : ["groupEdit", "deletedEdit", "history"])],
    ];
    const [text, room] = [JSON.stringify(contents), club?.name ?? "A table"];
    for (const secret of secrets) assert.ok(!text.includes(secret), `${room} has been told ${secret}`);
    for (const { list, id } of readPayloads(contents).changes) {
      assert.ok(list === "games" ? series.has(seriesOf(scene, id)) : club, `${room} has been sent ${list} ${id}`);
    }
  }
}

/** Each phone's games, for the account of a run that fails. */
async function holdings({ phones, clubs }: Scene) {
  const lines = [];
  for (const phone of phones) {
    for (const { game } of await gamesOn(phone)) {
      const place = game.visiting ? "visit" : (clubs.find(({ id }) => id === game.groupId)?.name ?? "own");
      const entries = game.log.map(({ id, type }) => (type === "record" ? id : type)).join();
      lines.push(
        `${game.id} on ${phone.name}: ${place} ${JSON.stringify(game.groupEdit ?? "")} ${isDeleted(game) ? "deleted" : "live"} ${entries}`,
      );
    }
  }
  return lines.sort();
}

/** One run. If it fails, the error's `account` says what was done. A `fault` shows that the checks can fail. */
export async function simulate(seed: number, fault?: (scene: Scene) => void) {
  const scene = await newScene(seed);
  fault?.(scene);
  const done: string[] = [];
  try {
    while (done.length < ACTS_PER_RUN) {
      const [{ name, act }, phone] = [oneOf(scene, CHANCES), oneOf(scene, scene.phones)];
      scene.subject = undefined;
      if ((await act(scene, phone)) === false) continue;
      done.push(`${phone.name} ${name} ${scene.subject ?? ""}`);
      // Some acts come before the last has been sent.
      if (scene.world.random() < 0.6) await scene.world.pass(oneOf(scene, [1, 1, 300, 300, 3000]));
    }
    await gather(scene);
    await checkQuiet(scene);
    await checkGroupsAgree(scene);
    await checkTablesAgree(scene);
    checkNothingLeaked(scene);
    return { acts: done.length, ...(await checkDeals(scene)), ...(await checkRounds(scene)) };
  } catch (error) {
    const account = [...done, ...(await holdings(scene))].join("\n");
    throw Object.assign(new Error(`Seed ${seed}: ${String(error)}`, { cause: error }), { account });
  } finally {
    await scene.world.end();
  }
}
