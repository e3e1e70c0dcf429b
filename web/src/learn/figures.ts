import type { Box, RuleSet } from "../api";
import type { Variables } from "../i18n";

/** What the rules are explained for: one table's components and options. */
export interface Edition {
  box: Box;
  rules: RuleSet;
}

/** Every figure that a rule or a lesson may quote. */
export function figuresOf({ box, rules }: Edition): Variables {
  const { emperor = 0, consul1: consul = 0, senator1: senator = 0 } = box.noble_spectators;
  const { ticket_cap, offer_limit } = rules;
  return { ...box.figures, rounds: box.rounds, emperor, consul, senator, ticket_cap, offer_limit };
}
