// "Check these deals": shuffle again from the table's secret, here, and compare with the record.

import { dealName } from "../lib/tables.js";
import { _, ngettext } from "../lib/text.js";
import { deckOf } from "../lib/worth.js";
import { fromHex, hmac, sha256, toHex } from "./sha256.js";

const same = (one, other) => String(one.toSorted()) === String(other.toSorted());

function deck(record, label) {
  const { secret, entropy } = record.fairness;
  const digest = (card) => {
    const text = `${entropy.join(",")}|${label}|${card}`;
    return toHex(hmac(fromHex(secret), new TextEncoder().encode(text)));
  };
  return deckOf(record)
    .map((card) => digest(card) + card)
    .sort()
    .map((entry) => entry.slice(-2));
}

function isAsShuffled({ number, dealer, hands }, record) {
  const cards = deck(record, number);
  const dealtTo = (seat) => cards.filter((card, i) => (dealer + 1 + i) % hands.length === seat);
  return hands.every((hand, seat) => same(dealtTo(seat), hand));
}

/** `{fair, text}`. `fair` is null when there is nothing that can be checked. */
export function checkDeals(record) {
  const { fairness, draw, rounds, prepared } = record;
  const unfair = (text) => ({ fair: false, text });
  const unchecked = (text) => ({ fair: null, text });
  if (record.sealed)
    return unchecked(
      _("Others play these same deals, so they can be checked once their secret is revealed."),
    );
  if (!fairness.secret)
    return unchecked(
      _("The deals can be checked once the game is over, when its secret is shown."),
    );
  if (toHex(sha256(fromHex(fairness.secret))) !== fairness.commitment) {
    return unfair(_("The secret does not match the commitment."));
  }
  if (draw && !same(deck(record, "draw").slice(0, record.seats.length), draw.cards)) {
    return unfair(_("The draw is not the one that the secret gives."));
  }
  const shuffled = rounds.filter((round) => !(prepared && round.prepared));
  const wrong = shuffled.find((round) => !isAsShuffled(round, record));
  if (wrong) {
    const deal = dealName(record, wrong.number);
    return unfair(_("%(deal)s was not dealt as the secret says.", { deal }));
  }
  if (!shuffled.length) return unchecked(_("No deal was shuffled, so there is nothing to check."));
  const text = ngettext(
    "%(count)s deal checked. It follows from the secret that was sealed before the first card.",
    "%(count)s deals checked. They follow from the secret that was sealed before the first card.",
    shuffled.length,
  );
  return { fair: true, text };
}
