// How long a game will take, roughly. docs/web.md says where the figures come from.

import { isSlow } from "../lib/session.js";
import { _, duration } from "../lib/text.js";

const ROUNDS_TO_100 = 11;
const DAY = 86400;
/** A round at one sitting: the cards' own time, and each person's thinking. */
const roundSeconds = (people) => 50 + 40 * people;
/** A game to 100 among four people who each look in four times a day. */
const daysByHand = (boards) => 10 + 84 / boards;
const daysWithOrders = (boards) => 4.7 + 26.4 / boards;

export function estimate(table, bots) {
  const { target_score, max_rounds, boards } = table.rules;
  const toTarget = target_score ? Math.max(1, (ROUNDS_TO_100 * target_score) / 100) : Infinity;
  const rounds = Math.min(toTarget, max_rounds ?? Infinity);
  if (!Number.isFinite(rounds) || !(boards >= 1)) return _("Set a target or a number of rounds.");
  const people = 4 - bots;
  if (!isSlow(table) || people === 1) {
    const seconds = Math.ceil((rounds * roundSeconds(people)) / 300) * 300;
    return _("At one sitting, expect about %(time)s.", { time: duration(seconds) });
  }
  const share = (rounds / ROUNDS_TO_100) * ((people - 1) / 3);
  const time = (days) => duration(Math.ceil(days(Math.min(boards, rounds)) * share) * DAY);
  return _(
    "If everybody looks in four times a day, expect about %(long)s, or %(short)s with standing orders.",
    {
      long: time(daysByHand),
      short: time(daysWithOrders),
    },
  );
}
