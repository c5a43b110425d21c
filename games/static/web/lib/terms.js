// A table's terms in full. The page must have the house rules' words in #house-rules.

import { cardName } from "../cards.js";
import { $, h } from "./dom.js";
import { nameOf, PASSES, runBy } from "./tables.js";
import { _ } from "./text.js";
import { openingCard, worthWords } from "./worth.js";

/** `termsOf` already has these. */
const HEADLINE = ["players", "teams", "target_score", "max_rounds", "boards"];

/** The house rules, as games/web/house.py describes them. */
export const allRules = () => JSON.parse($("#house-rules").textContent);

/** What a value of a house rule means at this table. */
export function wordsFor(rule, value, table) {
  if (rule.key === "card_points") return worthWords(table) || _("Standard");
  if (rule.key === "passing") return value.map((direction) => PASSES[direction]).join(", ");
  const points = table.form.all_points;
  const particular = {
    two_of_clubs: cardName(openingCard(table)),
    add: _("Others +%(points)s", { points }),
    subtract: _("Shooter −%(points)s", { points }),
  };
  return particular[value] ?? rule.words[value] ?? String(value).replace("-", "−");
}

/** Each house rule, with its `words` at this table and whether it is `changed` from the standard. */
export const houseRules = (table) =>
  allRules().map((rule) => {
    const value = table.rules[rule.key];
    const usual = rule.default_by_players?.[table.rules.players] ?? rule.default;
    const changed = JSON.stringify(value) !== JSON.stringify(usual);
    return { ...rule, words: wordsFor(rule, value, table), changed };
  });

/** What is not standard about a table, apart from its house rules. */
export const otherTerms = (table) =>
  [
    table.pause_weekends && _("Clocks stop at weekends (%(zone)s)", { zone: table.time_zone }),
    table.visibility === "public" && _("Anybody on this site can join or watch"),
    table.hints && _("Hints are allowed"),
    !table.memory_aid && _("The memory aid is off"),
    table.prepared && _("The first deals were prepared, not shuffled"),
    ...(table.seats ?? [])
      .filter(({ player }) => player?.owner)
      .map(({ seat, player }) => `${nameOf(table, seat)} · ${runBy(player)}`),
    // Before the start, `ratingOutlook` says so.
    table.status !== "open" &&
      table.unrated_because?.includes("bot_account") &&
      _("Not rated, since a bot account plays"),
  ].filter(Boolean);

/** A list of every term that is not standard and not in `termsOf`, or false if there is none. */
export function unusualTerms(table) {
  // Partners usually keep the seats that they chose, so with them it is the draw that is unusual.
  const isUnusual = ({ key, changed }) =>
    key === "seating" && table.rules.teams ? !changed : changed && !HEADLINE.includes(key);
  const rules = houseRules(table).filter(isUnusual);
  const terms = [...rules.map(({ label, words }) => `${label}: ${words}`), ...otherTerms(table)];
  return (
    terms.length > 0 &&
    h(
      "ul.terms",
      terms.map((term) => h("li", term)),
    )
  );
}
