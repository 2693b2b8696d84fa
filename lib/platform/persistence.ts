/** Asks the browser not to evict the games. Firefox prompts, so call it from a tap. */
export async function protectStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}

/** Undefined where the browser has no such protection, as over plain HTTP. */
export async function isStorageProtected(): Promise<boolean | undefined> {
  try {
    return await navigator.storage.persisted();
  } catch {
    return undefined;
  }
}
