export * from "./raw-record";
export * from "./scope";
export * from "./stamps";
export * from "./version";
