import assert from "node:assert/strict";
import { FORMAT, groupOf } from "../../format";
import { type CardDeal, makeRules } from "../../hearts";
import { at } from "../../lists";
import { isBegun, isDeleted, isRowLine, newGame, type OpenGame, withGroup } from "../../protocol";
import { distinctPlayers, playersIn, seatsOf } from "../../records";
import { deal } from "../../testing/games";
import { asMember, type Invitation, isOwner } from "../transport/invitation";
import type { CopyPhone } from "./own-copy";
import type { Phone } from "./phone";
import { drawTables, organise } from "./rounds";
import { valueOf, type World } from "./world";

// What people and relays do in the simulation. To add an act, add it to `ACTS`: it is given one phone, does what a
// person there could, and notes in the scene whatever it saves or removes. It returns false if it does not apply.

export interface Club {
  id: string;
  name: string;
  members: Phone[];
  /** The latest is the one that holds. */
  invitations: Invitation[];
  /** The first games of the series that someone has put in it. */
  series: Set<string>;
}

export interface Scene {
  world: World;
  phones: Phone[];
  /** They come to tables, and are in no group but one of their own. */
  guests: Phone[];
  /** Second devices, each with the phone that it is linked to. */
  laptops: Map<Phone, Phone>;
  clubs: Club[];
  tables: { invitation: Invitation; series: string }[];
  /** For each game that follows or copies another, the first of its series. */
  firstOf: Map<string, string>;
  /** Every deal that was saved, with its game. */
  deals: Map<string, string>;
  /** Entries that a person has removed, or had in a game that they deleted or erased. */
  removed: Set<string>;
  lostWithRelay: Set<string>;
  /** Series that have been put in two groups at once. A phone in both has each such game in one of them. */
  contested: Set<string>;
  backups: Map<Phone, Awaited<ReturnType<Phone["backup"]>>>;
  relayCopy?: ReturnType<World["relay"]["copy"]>;
  /** The game that the act under way is about, for the account of a run that fails. */
  subject?: string;
  count: number;
}

/** Two or three deals end a game. */
const RULES = makeRules("classic", 4, { target: 30 });
const DEALS = ["3Q 5 5 0", "0 0 1Q 12", "1 1 1 10Q", "4 4Q 0 5", "2 1 1 9Q"];

function pick<T>({ world }: Scene, items: readonly T[]): T | undefined {
  return items[Math.floor(world.random() * items.length)];
}

/** As `pick`, from a list that is not empty. */
export function oneOf<T>({ world }: Scene, items: readonly T[]): T {
  return at(items, Math.floor(world.random() * items.length));
}

const invitationOf = ({ invitations }: Club) => at(invitations, invitations.length - 1);

export const seriesOf = ({ firstOf }: Scene, game: string) => firstOf.get(game) ?? game;

export async function gamesOn(phone: Phone): Promise<OpenGame[]> {
  return (await phone.read((db) => db.games.toArray())).map((raw) => valueOf(phone.app.readGame(raw)));
}

type Act = (scene: Scene, phone: Phone) => Promise<unknown> | unknown;

/** An act on one of the phone's games that passes a test. */
function onGame(fits: (open: OpenGame) => boolean, act: (scene: Scene, phone: Phone, open: OpenGame) => unknown): Act {
  return async (scene, phone) => {
    const open = pick(scene, (await gamesOn(phone)).filter(fits));
    scene.subject = open?.game.id;
    return open ? act(scene, phone, open) : false;
  };
}

function onClub(act: (scene: Scene, phone: Phone, club: Club) => unknown): Act {
  return (scene, phone) => {
    const club = pick(
      scene,
      scene.clubs.filter(({ members }) => members.includes(phone)),
    );
    scene.subject = club?.name;
    return club ? act(scene, phone, club) : false;
  };
}

function onTable(
  act: (scene: Scene, phone: Phone, room: NonNullable<Awaited<ReturnType<Phone["room"]>>>) => unknown,
): Act {
  return async (scene, phone) => {
    const rooms = (await phone.read(phone.app.loadRooms)).filter(
      (room) => room.invitation.kind === "table" && !room.forgotten,
    );
    const room = pick(scene, rooms);
    return room ? act(scene, phone, room) : false;
  };
}

const isLive = ({ game }: OpenGame) => !isDeleted(game);
const isPlaying = (open: OpenGame) => isLive(open) && open.state.status === "playing";
const hasDeals = (open: OpenGame) => isLive(open) && open.state.lines.some(isRowLine);
const isHere = async (phone: Phone, { id }: Club) => (await phone.read((db) => db.groups.get(id))) !== undefined;

/** Erasing is a local act, so it excuses no entry that another phone still counts in the same place. */
async function noteErased(scene: Scene, phone: Phone, games: readonly OpenGame[]) {
  const others = await Promise.all(scene.phones.filter((other) => other !== phone).map(gamesOn));
  for (const { game } of games) {
    const same = others
      .flat()
      .filter(
        (open) =>
          isLive(open) && open.game.id === game.id && !open.game.visiting && groupOf(open.game) === groupOf(game),
      );
    const held = new Set(same.flatMap((open) => open.game.log.map(({ id }) => id)));
    for (const { id } of game.log) if (!held.has(id)) scene.removed.add(id);
  }
}

export async function startGame(scene: Scene, phone: Phone, club: Club | undefined) {
  const [id, groupId] = [`game-${++scene.count}`, club?.id ?? null];
  const known = distinctPlayers(playersIn(await phone.players(), groupId)).filter(({ name }) => !name.includes("only"));
  const usual = {
    format: FORMAT,
    colour: 0,
    hidden: false,
    aliasOf: null,
    editedAt: 1,
    ...(groupId && { groupId }),
  } as const;
  const added = [0, 1, 2, 3]
    .slice(known.length)
    .map((seat) => ({ ...usual, id: `${id}-${seat}`, name: `P${id}-${seat}` }));
  const roster = [...known.slice(0, 4), ...added].map(({ id: playerId, name }) => ({ playerId, name }));
  const game = newGame({ id, rules: RULES, roster, firstDealer: 0, now: scene.world.now() });
  club?.series.add(id);
  return phone.app.addGame(withGroup(game, groupId, phone.app.thisPhone()), added);
}

async function saveDeal(scene: Scene, phone: Phone, open: OpenGame) {
  const id = `deal-${++scene.count}`;
  const saved = await phone.app.saveDeal(open, deal(oneOf(scene, DEALS)) as CardDeal, { id });
  if (saved.ok) scene.deals.set(id, open.game.id);
  scene.subject += ` ${id}`;
  return saved;
}

/** A deal is lost with the relay if its scorer has left the table, and no other phone has fetched it. */
async function loseRelay(scene: Scene, copy: Scene["relayCopy"]) {
  const games = (await Promise.all(scene.phones.map(gamesOn))).flat();
  const held = new Set(games.flatMap(({ game }) => game.log.map(({ id }) => id)));
  const relayed = JSON.stringify(scene.tables.map(({ invitation }) => scene.world.relay.contents(invitation)));
  for (const id of scene.deals.keys()) if (!held.has(id) && relayed.includes(`"${id}"`)) scene.lostWithRelay.add(id);
  await scene.world.relay.restore(copy ?? []);
}

export async function joinClub(phone: Phone, club: Club) {
  return (await phone.joinGroup(asMember(invitationOf(club)))) ?? false;
}

/** For a phone with a copy of its own that has said that all is kept. It must then get every game back. */
function afterAQuietWeek(lose: (phone: CopyPhone) => Promise<void>): Act {
  return async ({ world, phones }, phone) => {
    if (!("jar" in phone) || !phone.online || !phone.isOpen) return false;
    await world.pass(3000);
    const { room, waiting } = await phone.read(phone.app.loadCopySafety);
    const rooms = await phone.read(phone.app.loadRooms);
    const isUpToDate = rooms.every(
      ({ id, stage }) => stage === "closed" || phone.session(id).get().status.kind === "live",
    );
    if (!room || waiting || !isUpToDate) return false;
    const entriesOf = (games: OpenGame[]) => games.flatMap(({ game }) => game.log.map(({ id }) => `${game.id} ${id}`));
    const before = entriesOf((await gamesOn(phone)).filter(isLive));
    await lose(phone as CopyPhone);
    await world.pass(2000);
    // Another phone's deletion or move may arrive meanwhile.
    const others = (await Promise.all(phones.filter((other) => other !== phone).map(gamesOn))).flat();
    const isTakenAway = ({ game }: OpenGame) =>
      others.some((open) => open.game.id === game.id && (!isLive(open) || groupOf(open.game) !== groupOf(game)));
    const after = new Set(entriesOf((await gamesOn(phone)).filter((open) => isLive(open) || isTakenAway(open))));
    assert.deepEqual(
      before.filter((entry) => !after.has(entry)),
      [],
      `${phone.name} did not get everything back`,
    );
  };
}

/** Each act, with how often it is chosen. */
export const ACTS: Record<string, [number, Act]> = {
  "starts a game": [
    5,
    async (scene, phone) => {
      if (scene.guests.includes(phone)) return false;
      const club = pick(scene, [...scene.clubs.filter(({ members }) => members.includes(phone)), undefined]);
      return startGame(scene, phone, club && (await isHere(phone, club)) ? club : undefined);
    },
  ],
  "saves a deal": [24, onGame(isPlaying, saveDeal)],
  "corrects or removes a deal": [
    3,
    onGame(hasDeals, (scene, phone, open) => {
      const { id: target, writtenBy } = oneOf(scene, open.state.lines.filter(isRowLine));
      const row = deal(oneOf(scene, DEALS));
      const action = oneOf(scene, [
        { type: "remove", target },
        { type: "correct", target, row },
      ] as const);
      if (action.type === "remove") for (const { id } of writtenBy) scene.removed.add(id);
      return phone.app.actionCommand()(open, action);
    }),
  ],
  "plays again": [
    8,
    onGame(
      (open) => isLive(open) && !isPlaying(open),
      async (scene, phone, open) => {
        const next = await phone.app.playAgain(open);
        scene.subject += next.ok ? ` → ${next.value.game.id}` : "";
        if (next.ok) scene.firstOf.set(next.value.game.id, seriesOf(scene, open.game.id));
        return next;
      },
    ),
  ],
  "drops a game": [
    2,
    onGame(
      (open) => isPlaying(open) && !isBegun(open.state),
      (_, phone, { game }) => phone.app.dropIfEmpty(game.id),
    ),
  ],
  "deletes a game": [
    3,
    onGame(hasDeals, async (scene, phone, { game }) => {
      const deleted = await phone.app.deleteAtTable(game.id);
      const doomed = (await gamesOn(phone)).filter((open) => open.game.deletedAt === scene.world.now());
      for (const { id } of doomed.flatMap((open) => open.game.log)) scene.removed.add(id);
      return deleted;
    }),
  ],
  "puts a game back": [
    2,
    onGame(
      ({ game }) => isDeleted(game),
      async (scene, phone, { game }) => {
        const back = await phone.app.setDeleted(game.id, false);
        if (back.ok) scene.firstOf.set(back.value.game.id, seriesOf(scene, game.id));
        return back;
      },
    ),
  ],
  "empties the recently deleted": [
    2,
    async (scene, phone) => {
      const deleted = (await gamesOn(phone)).filter(({ game }) => isDeleted(game));
      await noteErased(scene, phone, deleted);
      return deleted.length > 0 && phone.app.eraseDeleted(deleted.map(({ game }) => game.id));
    },
  ],
  "moves a game": [
    5,
    onGame(
      (open) => isLive(open) && !open.game.visiting,
      async (scene, phone, { game }) => {
        const club = pick(scene, [...scene.clubs.filter(({ members }) => members.includes(phone)), undefined]);
        if (groupOf(game) === (club?.id ?? null) || (club && !(await isHere(phone, club)))) return false;
        const series = seriesOf(scene, game.id);
        // Only a member's move takes a game out of the group that others have it in.
        const isTold = (await phone.read((db) => phone.app.loadMembership(db, game.groupId))) !== null;
        if (!isTold && scene.clubs.some((each) => each.series.has(series))) scene.contested.add(series);
        club?.series.add(series);
        scene.subject += ` to ${club?.name ?? "no group"}`;
        return phone.move([game.id], club?.id ?? null);
      },
    ),
  ],
  "renames a player": [
    3,
    onGame(isLive, async (scene, phone, { state }) => {
      const players = await phone.players();
      const id = pick(scene, seatsOf(state.roster, players, String))?.playerId ?? "";
      const name = `${scene.guests.includes(phone) ? `${phone.name}-only` : "Renamed"} ${++scene.count}`;
      return players.has(id) && phone.app.editPlayer(id, { name, hidden: scene.count % 3 === 0 });
    }),
  ],
  "writes a note": [
    1,
    onClub(
      async (scene, phone, club) =>
        (await isHere(phone, club)) &&
        phone.app.saveNote(`2026-11-01_${club.id}`, { place: `${club.name}-only ${++scene.count}`, note: "" }),
    ),
  ],
  "draws a round": [
    6,
    onClub(async (scene, phone, club) => (await isHere(phone, club)) && drawTables(scene, phone, club)),
  ],
  "organises the night": [
    3,
    onClub(async (scene, phone, club) => (await isHere(phone, club)) && organise(scene, phone, club)),
  ],

  "shares a game": [
    5,
    onGame(
      (open) => isPlaying(open) && !open.game.visiting,
      async (scene, phone, { game }) => {
        if (scene.guests.includes(phone)) return false;
        scene.tables.push({ invitation: await phone.share(game.id), series: seriesOf(scene, game.id) });
      },
    ),
  ],
  "joins a table": [
    9,
    async (scene, phone) => {
      const table = pick(scene, scene.tables.slice(-3));
      const isOpen = table && phone.online && !scene.world.isClosed(table.invitation);
      scene.subject = table?.series;
      return (isOpen && (await phone.joinTable(asMember(table.invitation), scene.world.random() < 0.6))) || false;
    },
  ],
  "keeps a visit": [
    2,
    onGame(
      ({ game }) => game.visiting === true,
      (_, phone, { game }) => phone.keep(game.id),
    ),
  ],
  "leaves or stops a table": [
    3,
    onTable((_, phone, { id, host }) => (host ? phone.app.stopSharing(id) : phone.app.leaveTable(id))),
  ],

  "leaves a group": [
    2,
    onClub(async (scene, phone, club) => {
      const keep = oneOf(scene, ["group", "games", "nothing"] as const);
      // Somebody has to hold the invitation.
      if ((scene.laptops.get(phone) ?? phone) === club.members[0] || !(await isHere(phone, club))) return false;
      const games = (await gamesOn(phone)).filter(({ game }) => game.groupId === club.id);
      await noteErased(scene, phone, keep === "nothing" ? games : games.filter(({ game }) => isDeleted(game)));
      scene.subject = `${club.name}, keeping ${keep}`;
      return phone.app.leaveGroup(club.id, keep);
    }),
  ],
  "joins a group": [4, onClub((scene, phone, club) => phone.online && joinClub(phone, club))],
  "renews an invitation": [
    2,
    onClub(async ({ laptops }, phone, club) => {
      const { invitations } = club;
      const room = await phone.room(invitationOf(club));
      if (room?.stage !== "open" || !isOwner(room.invitation) || laptops.has(phone)) return false;
      invitations.push(phone.app.newInvitation("group"));
      return valueOf(await phone.app.closeGroupRoom(room.id, invitations.at(-1)));
    }),
  ],

  "saves a backup": [2, async (scene, phone) => void scene.backups.set(phone, await phone.backup())],
  "restores a backup": [
    2,
    ({ backups }, phone) => {
      const backup = backups.get(phone);
      return backup !== undefined && phone.app.restoreBackup(backup);
    },
  ],
  "goes offline, or comes back": [7, (_, phone) => phone.setOnline(!phone.online)],
  "closes the app, or opens it": [3, (_, phone) => (phone.isOpen ? phone.close() : phone.open())],
  "has its storage erased": [3, afterAQuietWeek((phone) => phone.loseStorage())],
  "is lost, and found again by its passkey": [2, afterAQuietWeek((phone) => phone.replace())],
  "updates the app": [1, (_, phone) => phone.update()],
  "sees the relay copied": [1, (scene) => void (scene.relayCopy = scene.world.relay.copy())],
  "sees the relay restored, or emptied": [1, (scene) => loseRelay(scene, scene.relayCopy)],
};
