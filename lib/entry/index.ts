export * from "./asked";
export * from "./draft";
export * from "./outlook";
export * from "./draft-to-deal";
export * from "./pooled";
export * from "./take-back";
