// The words for what a deal scored, wherever a score is not simply the points that were taken.
// Every figure comes from the server. Only the explanations are made here.

import { nameOf, SEATS } from "./tables.js";
import { _ } from "./text.js";

/** Such as "+8" or "−10". */
export const signed = (points) => (points < 0 ? `−${-points}` : `+${points}`);
/** Such as "8" or "−10". */
export const plain = (points) => String(points).replace("-", "−");

/** The jack of diamonds' bonus, if this seat has taken him in these tricks, and otherwise 0. */
export function jackOf({ rules }, tricks, seat) {
  const taken = tricks.some(({ cards, winner }) => winner === seat && cards.includes("JD"));
  return taken ? rules.jack_of_diamonds : 0;
}

/** What a seat has so far in a view's round: its hearts, the queen and the jack. */
export const soFar = (table, round, seat) => round.points[seat] + jackOf(table, round.tricks, seat);

export const moonOf = (table, shooter) =>
  shooter === table.you
    ? _("You shot the moon!")
    : _("%(name)s shot the moon!", { name: nameOf(table, shooter) });

/**
 * By seat, the short notes that explain its score in a round of a record or a score sheet.
 * `before` is the totals before that round.
 */
export function notesOf(table, { bonuses, shooter, scores, totals }, before) {
  const { jack_of_diamonds, no_tricks_bonus, exact_target, target_score: target } = table.rules;
  const dropped = {
    halve: _("Exactly %(target)s: halved", { target }),
    zero: _("Exactly %(target)s: back to 0", { target }),
  };
  return SEATS.map((seat) => {
    const has = (bonus) => bonuses[seat].includes(bonus);
    return [
      seat === shooter && _("Moon"),
      has("jack_of_diamonds") && _("Jack %(points)s", { points: signed(jack_of_diamonds) }),
      has("no_tricks_bonus") && _("No tricks %(points)s", { points: signed(no_tricks_bonus) }),
      before[seat] + scores[seat] !== totals[seat] && dropped[exact_target],
    ].filter(Boolean);
  });
}

/** `notesOf` for one of a record's rounds. */
export function notesIn(record, round) {
  const previous = record.rounds.find(({ number }) => number === round.number - 1);
  return notesOf(record, round, previous?.totals ?? SEATS.map(() => 0));
}

/** The hearts and the queen that a seat took in the first `count` tricks of a record's round. */
export const takenIn = (round, count, seat) =>
  round.tricks
    .slice(0, count)
    .reduce((sum, { winner }, n) => sum + (winner === seat ? round.trick_points[n] : 0), 0);
