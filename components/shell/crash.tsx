import { type ComponentType, lazy, type ReactNode, Suspense, useEffect, useState } from "react";

/** For when not even the crash screen can be fetched. It cannot ask for the reader's language either. */
function LastResort(): ReactNode {
  return (
    <main className="grid min-h-dvh place-content-center gap-3 gutter text-center">
      <p lang="sv">Sidan gick inte att hämta. Dina partier finns kvar. Ladda om när du har nät.</p>
      <p lang="en">The page could not be fetched. Your games are still here. Reload when you have a network.</p>
      <button className="min-h-[44px] link" onClick={() => location.reload()}>
        <span lang="sv">Ladda om</span> · <span lang="en">Reload</span>
      </button>
    </main>
  );
}

const CrashScreen = lazy<ComponentType<{ error: unknown }>>(async () => ({
  default: await import("./crash-screen").then(
    (part) => part.CrashScreen,
    () => LastResort,
  ),
}));

/** Every page carries its error boundaries, so what they show is fetched on demand. */
export function Crash({ error }: { error: unknown }): ReactNode {
  return (
    <Suspense>
      <CrashScreen error={error} />
    </Suspense>
  );
}

/**
 * Safari throws when a page changes its address too often. The router does that outside every error boundary of ours,
 * and would end on Next's bare page, so the throw is caught on its way there.
 */
export function useRefusedNavigation(): unknown {
  const [refusal, setRefusal] = useState<unknown>();
  useEffect(() => {
    for (const method of ["pushState", "replaceState"] as const) {
      history[method] = (...entry) => {
        try {
          History.prototype[method].apply(history, entry);
        } catch (error) {
          // The router calls this in the middle of a commit.
          queueMicrotask(() => setRefusal(error));
        }
      };
    }
  }, []);
  return refusal;
}
