// Cloudflare's types cannot share a project with a browser's, so the few that are used stand here.

export interface SleepingSocket extends WebSocket {
  serializeAttachment: (value: unknown) => void;
  deserializeAttachment: () => unknown;
}

export interface ObjectState {
  storage: {
    sql: { exec: (query: string, ...values: unknown[]) => { toArray: () => unknown[] } };
    transactionSync: <T>(work: () => T) => T;
    get: <T>(key: string) => Promise<T | undefined>;
    put: (key: string, value: unknown) => Promise<void>;
    deleteAll: () => Promise<void>;
    getAlarm: () => Promise<number | null>;
    setAlarm: (at: number) => Promise<void>;
  };
  acceptWebSocket: (socket: SleepingSocket, tags: string[]) => void;
  getWebSockets: () => SleepingSocket[];
  getTags: (socket: SleepingSocket) => string[];
  setWebSocketAutoResponse: (pair: object) => void;
  getWebSocketAutoResponseTimestamp: (socket: SleepingSocket) => Date | null;
}

interface Objects {
  getByName: (name: string) => { fetch: (request: Request | string) => Promise<Response> };
}

/** The bindings in `wrangler.jsonc`, and the host's limits. */
export interface Env extends Record<string, unknown> {
  ROOMS: Objects;
  ADDRESSES: Objects;
  ASSETS: { fetch: (url: URL) => Promise<Response> };
  /** The id is random, and new with each deployment. */
  VERSION: { id: string };
}

export const { WebSocketPair, WebSocketRequestResponsePair } = globalThis as unknown as {
  WebSocketPair: new () => Record<0 | 1, SleepingSocket>;
  WebSocketRequestResponsePair: new (request: string, response: string) => object;
};
