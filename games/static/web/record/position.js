// What a seat had before it at one decision: the trick so far, and its hand.

import { card, inOrder } from "../cards.js";
import { cardOf, seatOfCard, stepsBetween } from "../felt.js";
import { h } from "../lib/dom.js";
import { takenIn } from "../lib/scores.js";
import { labelOf, labelOfSide, PASSES } from "../lib/tables.js";
import { _ } from "../lib/text.js";

function hand(record, cards, { pick, expert }) {
  const marked = (name) => {
    const element = card(name, { small: true, table: record });
    element.classList.toggle("picked", pick.includes(name));
    element.classList.toggle("advised", expert.includes(name));
    return element;
  };
  return h(
    "div.minis.held",
    { role: "group", "aria-label": _("Your hand"), "--count": cards.length },
    inOrder(cards).map(marked),
  );
}

function trickSoFar(record, trick) {
  const before = stepsBetween(record, trick.leader, record.you);
  if (!before) return h("p.muted", _("Your lead"));
  const laid = trick.cards
    .slice(0, before)
    .map((name, index) =>
      h(
        "li",
        card(name, { small: true, table: record }),
        h("bdi", labelOf(record, seatOfCard(record, trick, index))),
      ),
    );
  return h("ol.laid", { "aria-label": _("The trick so far") }, laid);
}

function pointsSoFar(record, round, tricks) {
  const taken = (seat) => takenIn(record, round, tricks, seat);
  const sums = record.form.sides
    .map(([seat]) => seat)
    .filter(taken)
    .map((seat) => `${labelOfSide(record, seat)} ${taken(seat)}`);
  const points = sums.join(" · ");
  return points ? h("p.muted", _("Points so far: %(points)s", { points })) : null;
}

export function position(record, round, decision) {
  const { you } = record;
  if (!decision.trick) {
    const dealt = hand(record, round.hands[you], decision);
    return h("div.position", h("p.muted", PASSES[round.passing]), dealt);
  }
  const toCome = round.tricks.slice(decision.trick - 1);
  return h(
    "div.position",
    trickSoFar(record, toCome[0]),
    hand(
      record,
      toCome.map((trick) => cardOf(record, trick, you)),
      decision,
    ),
    pointsSoFar(record, round, decision.trick - 1),
  );
}
