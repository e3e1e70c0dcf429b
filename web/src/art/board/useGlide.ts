import { useEffect, useRef, useState } from "react";

/** Follows `target` evenly, taking `milliseconds` for each unit, or at once under reduced motion. */
export function useGlide(target: number, milliseconds: number): number {
  const [shown, setShown] = useState(target);
  const latest = useRef(target);
  useEffect(() => {
    const from = latest.current;
    if (from === target) return;
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    const duration = still ? 0 : Math.abs(target - from) * milliseconds;
    const began = performance.now();
    let frame = requestAnimationFrame(function advance() {
      const passed = performance.now() - began;
      latest.current = passed >= duration ? target : from + ((target - from) * passed) / duration;
      setShown(latest.current);
      if (passed < duration) frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [target, milliseconds]);
  return shown;
}
