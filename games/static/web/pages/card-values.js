// The part of the form for a table in which each card is given its worth.

import { cardName, cardText, RANKS, standardWorth, SUITS } from "../cards.js";
import { $, $$, fill, h } from "../lib/dom.js";
import { ngettext } from "../lib/text.js";
import { deckOf } from "../lib/worth.js";
import { offer } from "./draft.js";

const grid = $("#card-values");

function cell(card) {
  const field = h("input", {
    type: "number",
    inputmode: "numeric",
    name: card,
    min: 0,
    max: offer.most_for_a_card,
    "data-term": card,
    "data-off": "0",
    placeholder: "0",
    "aria-label": cardName(card),
  });
  return h("label", { "data-suit": card[1] }, h("span", cardText(card)), field);
}

fill(
  grid,
  [...RANKS].reverse().map((rank) => Object.keys(SUITS).map((suit) => cell(rank + suit))),
);

/** Mark the unusual values, and take out the cards that cannot have one. */
export function drawCardValues(table) {
  const { rules, form } = table;
  const deck = deckOf(table);
  for (const field of $$("input", grid)) {
    const isBonus = field.name === "JD" && rules.jack_of_diamonds && !rules.card_points.JD;
    field.disabled = !deck.includes(field.name) || Boolean(isBonus);
    field.placeholder = field.disabled ? "–" : "0";
    if (field.disabled) field.value = "";
    const isUnusual = Number(field.value) !== standardWorth(field.name);
    field.classList.toggle("unusual", isUnusual);
  }
  $("#all-points").textContent = ngettext(
    "%(count)s point in a deal",
    "%(count)s points in a deal",
    form.all_points,
  );
}
