// The terms that the form for a table comes to. They are kept flat: each rule, the clock, and each
// card's worth is one key, so that any of them can be changed alone.

import { cardText, standardWorth } from "../cards.js";
import { $ } from "../lib/dom.js";
import { PASSES } from "../lib/tables.js";
import { _, listOf } from "../lib/text.js";
import { deckOf } from "../lib/worth.js";

export const offer = JSON.parse($("#offer").textContent);
const { presets, forms } = offer;

/** What the server says of a form of the game, or undefined if it cannot be played. */
export const formFor = (players, teams = false, hasValues = false) =>
  forms.find((f) => f.players === players && f.teams === teams && f.has_values === hasValues);

export const CARDS = deckOf(formFor(presets.classic.rules.players));

export function flat({ rules: { card_points, ...rules }, turn_seconds }) {
  const worths = CARDS.map((card) => [card, card_points[card] ?? standardWorth(card)]);
  return { ...rules, turn_seconds, ...Object.fromEntries(worths) };
}

export const differences = (one, other) =>
  Object.fromEntries(Object.entries(one).filter(([key, value]) => `${value}` !== `${other[key]}`));

export const STANDARD = flat(presets.classic);

/** The flat terms of a pace for so many players, with some variations laid over it. */
export function combined(pace, players, variations) {
  const terms = { ...flat(presets[pace]), players, passing: formFor(players).passing };
  for (const key of variations) {
    const { target_score, ...others } = differences(flat(presets[key]), STANDARD);
    Object.assign(terms, others);
    // A quick game stays half as long as a full one, whatever the full one's target is.
    if (target_score) terms.target_score *= target_score / STANDARD.target_score;
  }
  return terms;
}

/** The table that flat terms would make, with as much of a view as the form needs. */
export function tableOf({ turn_seconds, ...terms }) {
  const deck = deckOf(formFor(terms.players));
  const unusual = deck.filter((card) => terms[card] !== standardWorth(card));
  const rules = {
    ...Object.fromEntries(Object.entries(terms).filter(([key]) => !CARDS.includes(key))),
    card_points: Object.fromEntries(unusual.map((card) => [card, terms[card]])),
  };
  const allowed = formFor(rules.players, rules.teams, unusual.length > 0);
  const suits = allowed.form.suits.map(({ suit, ranks }) => ({
    suit,
    ranks,
    points: [...ranks].map((rank) => terms[rank + suit]),
  }));
  const all_points = deck.reduce((sum, card) => sum + terms[card], 0);
  return { ...allowed, rules, turn_seconds, form: { ...allowed.form, suits, all_points } };
}

/** The preset that has exactly these terms, if any. Of two that do, it is the chosen `pace`. */
export const presetOf = (table, pace) =>
  [pace, ...Object.keys(presets).filter((key) => key !== "rated")].find(
    (key) => !Object.keys(differences(flat(presets[key]), flat(table))).length,
  );

/** By the name of a field, why its value does not go with the others. The server checks again. */
export function conflicts({ rules, form, directions, has_values }) {
  const passes = [...new Set(rules.passing)].filter((pass) => !directions.includes(pass));
  const low = form.all_points + 1;
  const high = has_values ? Number($("[name=sun]").max) : offer.most_for_the_standard_sun;
  return {
    target_score:
      !rules.target_score && !rules.max_rounds && _("Set a target or a number of deals."),
    passing:
      passes.length > 0 &&
      _("Remove what %(players)s players cannot do: %(passes)s.", {
        players: rules.players,
        passes: listOf(passes.map((pass) => PASSES[pass])),
      }),
    sun:
      Boolean(rules.sun) &&
      (rules.sun < low || rules.sun > high) &&
      _("The sun must be worth more than the moon, which is %(moon)s, and at most %(high)s.", {
        moon: form.all_points,
        high,
      }),
    JD:
      Boolean(rules.jack_of_diamonds && rules.card_points.JD) &&
      _("%(card)s cannot both cost points and be a bonus. Set it to 0, or turn the bonus off.", {
        card: cardText("JD"),
      }),
    QS: !form.all_points && _("At least one card must be worth more than 0."),
  };
}
