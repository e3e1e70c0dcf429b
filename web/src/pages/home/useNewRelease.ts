import { useEffect, useState } from "react";
import { keepOffline, offlineCopy, releaseWaiting, takeNewRelease } from "../../base/offline";
import { useStore } from "../../base/settings";

/**
 * Looks for a new release, and changes over to it while the player has begun nothing. True during
 * the change, so that nothing is begun then either.
 */
export function useNewRelease(): boolean {
  const waiting = useStore(releaseWaiting);
  const [stays, setStays] = useState(false);
  const changing = waiting && !stays;

  useEffect(() => {
    const mounted = new AbortController();
    const { signal } = mounted;
    // An installed page may stay open for weeks, and is only ever brought back into view.
    const look = () => {
      if (!document.hidden && offlineCopy.get() === "kept") keepOffline();
    };
    document.addEventListener("visibilitychange", look, { signal });
    for (const type of ["pointerdown", "keydown"])
      addEventListener(type, () => setStays(true), { signal, capture: true });
    look();
    return () => mounted.abort();
  }, []);

  useEffect(() => {
    const change = new AbortController();
    if (changing) takeNewRelease(change.signal).then(() => setStays(true));
    return () => change.abort();
  }, [changing]);
  return changing;
}
