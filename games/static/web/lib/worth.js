// A table's deck and what its cards are worth, read from the `form` that the server sends with it.

import { cardText, RANKS, standardWorth, unusualWorth, worthOf } from "../cards.js";
import { ngettext } from "./text.js";

/** The table's cards, from the lowest club to the highest spade. */
export const deckOf = ({ form }) =>
  form.suits.flatMap(({ suit, ranks }) => [...ranks].map((rank) => rank + suit));

export const leftOut = ({ form }) =>
  form.suits.flatMap(({ suit, ranks }) =>
    [...RANKS].filter((rank) => !ranks.includes(rank)).map((rank) => rank + suit),
  );

export const openingCard = (table) => deckOf(table)[0];

/** The cards that are not worth what they are in the standard game. */
export const unusualCards = (table) =>
  deckOf(table).filter((card) => worthOf(table, card) !== standardWorth(card));

/** Whether any card shows what it is worth. The jack of diamonds does, if he has a bonus. */
export const hasUnusualWorths = (table) =>
  deckOf(table).some((card) => unusualWorth(table, card) !== null);

/** Such as "K♠ = 10, A♠ = 7 · 43 points in a deal", or "" if every card has its usual worth. */
export function worthWords(table) {
  const cards = unusualCards(table).map(
    (card) => `${cardText(card)}\u00a0=\u00a0${worthOf(table, card)}`,
  );
  const sum = ngettext(
    "%(count)s point in a deal",
    "%(count)s points in a deal",
    table.form.all_points,
  );
  return cards.length ? `${cards.join(", ")} · ${sum}` : "";
}
