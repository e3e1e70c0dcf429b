import type { ReactNode } from "react";
import { first } from "./first";
import { great } from "./great";
import { middle } from "./middle";

const SCENES: Record<number, ReactNode> = { ...first, ...middle, ...great };

export default function Scene({ number }: { number: number }) {
  return SCENES[number];
}
