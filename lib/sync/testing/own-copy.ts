import assert from "node:assert/strict";
import * as z from "zod/mini";
import { fail, ok } from "../../result";
import type { CopyHost } from "../own-copy/find-copy";
import type { Invitation } from "../transport/invitation";
import type { Phone } from "./phone";
import { valueOf, type World } from "./world";

/** Gives a phone its own copy, as the app does, with a cookie jar that behaves as the host's cookie. */
export function withOwnCopy(world: World, phone: Phone, cookie: string | null = null) {
  const jar = { cookie };
  const online = async <T>(answer: () => T) => (phone.online ? ok(answer()) : fail("unreachable" as const));
  const lookForCopy = (invitation: Invitation) => phone.app.lookForCopy(invitation, world.relay.address(phone.name));
  const host: CopyHost = {
    readSecret: () => online(() => ({ secret: jar.cookie, copies: true })),
    keepSecret: (secret, replaces = null) =>
      online(() => (jar.cookie = jar.cookie === replaces ? secret : (jar.cookie ?? secret))),
    eraseSecret: () => online(() => (jar.cookie = null)),
    findRelay: async () => "found",
    lookForCopy,
    sessionOf: phone.session,
  };
  const { open, close, end } = phone;
  let stop: (() => void) | undefined;
  const stopKeeping = () => (stop = void stop?.());

  const self = Object.assign(phone, {
    jar,
    open() {
      open();
      stop ??= phone.app.keepOwnCopy(host);
    },
    close: () => (stopKeeping(), close()),
    end: () => (stopKeeping(), end()),
    copy: async () => (await phone.read(phone.app.loadOwnRoom))?.invitation,
    state: () => phone.app.copyState.get(),
    /** Opens a copy as from a link or a passkey. */
    async link(invitation: Invitation, way: "linked" | "passkey" = "linked") {
      const opened = phone.app.openCopy(invitation, way, lookForCopy);
      await world.pass(1);
      return opened;
    },
    /** What Safari does after a week: all goes but the cookie. */
    async loseStorage() {
      self.close();
      await world.pass(1);
      await phone.read((db) => Promise.all(db.tables.map((table) => table.clear())));
      for (const name of phone.app.localNames()) phone.app.localValue(name, z.unknown(), null).set(undefined);
      await phone.update();
    },
    /** A new phone takes its place, with nothing but a passkey. */
    async replace() {
      const passkey = (await self.copy()) ?? assert.fail("There is no copy");
      jar.cookie = null;
      await self.loseStorage();
      valueOf(await self.link(passkey, "passkey"));
    },
  });
  self.open();
  return self;
}

export type CopyPhone = ReturnType<typeof withOwnCopy>;
