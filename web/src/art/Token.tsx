import amphora from "figure:amphora";
import caesar from "figure:caesar";
import mask from "figure:duality-mask";
import temple from "figure:greek-temple";
import horse from "figure:horse-head";
import jester from "figure:jester-hat";
import lion from "figure:lion";
import lyre from "figure:lyre";
import helmet from "figure:spartan-helmet";
import priest from "figure:sun-priest";
import torch from "figure:torch";
import trireme from "figure:trireme";
import type { Kind } from "../api";
import { Figure, Piece, type PieceProps, pieceAttributes } from "./Piece";
import { GOLD, GOLD_LIGHT, GOLD_LINE, INK } from "./paint";

const chariot =
  "M40 190q90-10 130-90h120q50 0 56 60l10 130 136-50 12 34-146 62v24h-26a142 142 0 0 0-270-30H40z" +
  "M194 256a118 118 0 1 0 .1 0zm-11 28v62l-46-46a90 90 0 0 1 46-16zm22 0a90 90 0 0 1 46 16l-46 46z" +
  "m-84 33 46 46h-62a90 90 0 0 1 16-46zm146 0a90 90 0 0 1 16 46h-62zm-162 68h62l-46 46a90 90 0 0 1-16-46z" +
  "m116 0h62a90 90 0 0 1-16 46zm-38 17v62a90 90 0 0 1-46-16zm22 0 46 46a90 90 0 0 1-46 16z";
const cage =
  "M256 20a46 46 0 0 1 44 60l176 52v44h-26v250h26v56H36v-56h26V176H36v-44l176-52a46 46 0 0 1 44-60z" +
  "m0 28a19 19 0 1 0 .1 0zM100 176v250h50V176zm87 0v250h50V176zm88 0v250h50V176zm87 0v250h50V176z";
const action = "M206 56h100v150h150v100H306v150H206V306H56V206h150z";

export const KIND_FIGURES: Record<Kind, string> = {
  gladiator: helmet,
  comedian: mask,
  musician: lyre,
  horse,
  torch,
  priest,
  ship: trireme,
  lion,
  scenery: temple,
  decoration: amphora,
  chariot,
  cage,
  joker: jester,
  emperor: caesar,
  action,
};

interface TokenProps extends PieceProps {
  kind: Kind;
  count?: number;
  state?: "missing" | "lit" | "dim";
}

export function Token({ kind, count = 1, state, ...props }: TokenProps) {
  return (
    <span {...pieceAttributes(props, "art-token")} data-kind={kind} data-state={state}>
      <svg viewBox="0 0 512 512" aria-hidden="true">
        <path d={KIND_FIGURES[kind]} fillRule="evenodd" />
      </svg>
      {count > 1 && <b>{count}</b>}
    </span>
  );
}

export function Star({ kind, ...props }: PieceProps & { kind?: Kind }) {
  const points = kind
    ? "M24 1l6 8.500 10.300-1.800-1.800 10.300L47 24l-8.500 6 1.800 10.300L30 38.500 24 47l-6-8.500-10.300 1.800L9.500 30 1 24l8.500-6L7.700 7.700 18 9.500z"
    : "M24 3l6.500 14 15 1.800-11 10.400 3 15-13.500-7.500-13.500 7.500 3-15-11-10.400 15-1.800z";
  return (
    <Piece {...props}>
      <path d={points} fill={GOLD} stroke={GOLD_LINE} strokeWidth={1.6} strokeLinejoin="round" />
      {kind ? (
        <>
          <circle cx={24} cy={24} r={14.5} fill={GOLD_LIGHT} />
          <Figure d={KIND_FIGURES[kind]} x={24} y={24} size={24} fill={INK} />
        </>
      ) : (
        <path d="M24 6v19l-5.500-7zm19 14-19 5 9 3.500zM12.500 42 24 25l-9 4z" fill={GOLD_LIGHT} />
      )}
    </Piece>
  );
}
