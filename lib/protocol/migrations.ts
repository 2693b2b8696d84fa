export type RecordKind = "game" | "player" | "evening" | "houseRules";
export type Migration = (record: object, kind: RecordKind) => object;

/** The first step takes a record from format 1 to 2, the second from 2 to 3. Format 1 is current. */
export const MIGRATIONS: readonly Migration[] = [];
