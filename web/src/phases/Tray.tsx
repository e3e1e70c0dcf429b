import type { ReactNode } from "react";
import type { Kind, Tokens } from "../api";
import { Token } from "../art";
import { counted } from "../table/pieces";

interface Props {
  name: string;
  tokens: Tokens;
  /** What picking one of a kind does, in words. */
  label(kind: Kind): string;
  look?(kind: Kind): "lit" | "dim" | undefined;
  onPick(kind: Kind): void;
  children?: ReactNode;
}

/** Tokens that move to another tray one at a time as they are picked. */
export function Tray({ name, tokens, label, look, onPick, children }: Props) {
  return (
    <div className="desk-tray" data-tray={name}>
      {counted(tokens).map(([kind, count]) => (
        <button
          key={kind}
          type="button"
          className="thing"
          data-token={kind}
          aria-label={label(kind)}
          title={label(kind)}
          onClick={() => onPick(kind)}
        >
          <Token kind={kind} count={count} state={look?.(kind)} />
        </button>
      ))}
      {children}
    </div>
  );
}
