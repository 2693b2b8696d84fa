import { serveWithRelay, type TestRelay } from "../../relay/testing/site";
import { test as base } from "./test";

/**
 * A test with this `test` gets the app with a relay of its own, where the plain one's app has none. A test that never
 * names `relay` can also run against another host, whose address is then in `TEST_SITE`.
 */
export const test = base.extend<{ relay: TestRelay }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  relay: async ({}, use) => {
    const relay = await serveWithRelay();
    await use(relay);
    await relay.close();
  },
  baseURL: ({ relay }, use) => use(process.env.TEST_SITE ?? relay.url),
});
