import { type Seat, useServer } from "../api";
import { type Translate, useT } from "../i18n";
import { stored, useStore } from "../settings";

export const SEATS: Seat[] = ["A", "B", "C", "D", "E"];

export const PERSON = "";

/** The level that this player last chose to play against. */
export const favouriteLevel = stored("level", "easy");

export function useFavouriteLevel(): string {
  const levels = useServer()?.bots;
  const level = useStore(favouriteLevel);
  return !levels || levels.includes(level) ? level : (levels[0] ?? level);
}

/** A server may seat bots of its owner's making, which go by the name that they were given. */
export function levelName(t: Translate, level: string): string {
  return t.has(`bot-${level}`) ? t(`bot-${level}`) : level;
}

export function levelStyle(t: Translate, level: string): string {
  return t.has(`bot-${level}.style`) ? t(`bot-${level}.style`) : t("lobby-guest-bot");
}

export function rivalName(t: Translate, seat: Seat): string {
  return t("lobby-rival-name", { seat });
}

interface Props {
  label: string;
  /** A level, or PERSON. */
  value: string;
  /** The words for PERSON, where a person may sit there too. */
  person?: string;
  onChange(value: string): void;
}

export function LevelSelect({ label, value, person, onChange }: Props) {
  const t = useT();
  const levels = useServer()?.bots ?? (value === PERSON ? [] : [value]);
  return (
    <select
      className="input"
      aria-label={label}
      value={value}
      onChange={(event) => onChange(event.target.value)}
    >
      {person && <option value={PERSON}>{person}</option>}
      {levels.map((level) => (
        <option key={level} value={level}>
          {person ? t("lobby-bot", { level: levelName(t, level) }) : levelName(t, level)}
        </option>
      ))}
    </select>
  );
}
