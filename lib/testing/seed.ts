import fc from "fast-check";

// A fixed seed makes every failure repeatable; FUZZ_SEED explores further.
fc.configureGlobal({ seed: Number(process.env.FUZZ_SEED ?? 26), numRuns: 100 });
