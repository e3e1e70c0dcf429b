import { useRef, useState } from "react";

/**
 * A value that the server holds, shown as the player has just changed it. Changes go out in order,
 * so that quick ones neither wait on the screen nor overwrite each other; refused ones spring back.
 */
export function useDraft<T extends object>(
  held: T,
  send: (changes: Partial<T>, whole: T) => Promise<unknown>,
) {
  const [draft, setDraft] = useState<Partial<T>>({});
  const queue = useRef<Promise<unknown>>(Promise.resolve());
  const value = { ...held, ...draft };
  const change = (changes: Partial<T>) => {
    setDraft((earlier) => ({ ...earlier, ...changes }));
    const sent = queue.current.then(async () => {
      await send(changes, { ...value, ...changes });
      if (queue.current === sent) setDraft({});
    });
    queue.current = sent;
  };
  return { value, change, stored: () => queue.current };
}
