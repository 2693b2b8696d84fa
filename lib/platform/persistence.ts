/** Asks the browser not to evict the games. Firefox prompts, so call it from a tap. */
export async function protectStorage(): Promise<boolean> {
  try {
    return await navigator.storage.persist();
  } catch {
    return false;
  }
}
