// What a player can look up: the score sheet, the earlier tricks and the house rules.

import { card, smallCards } from "../cards.js";
import { cardOf } from "../felt.js";
import { h, sheet } from "../lib/dom.js";
import { mayReadRecord, LEVELS, nameOf, SEATS, termsOf } from "../lib/tables.js";
import { houseRules, otherTerms } from "../lib/terms.js";
import { _ } from "../lib/text.js";
import { heads, scoreSheet } from "../scoresheet.js";

/** The score sheet, with round `number` in it. The view is fetched only if it is older than that. */
export async function sheetUpTo(feed, number) {
  if (feed.latest.score_sheet.length < number) await feed.sync();
  return feed.latest.score_sheet;
}

export async function showScores({ view, feed }) {
  // An invite shows a private table, but not its record.
  const link = mayReadRecord(view) && ((round) => `${feed.path}/replay?round=${round}`);
  const shown = (await sheetUpTo(feed, view.rounds_scored)).slice(0, view.rounds_scored);
  sheet(
    _("Score sheet"),
    scoreSheet({ ...view, rounds: shown }, link),
    h("p.muted", `${termsOf(view)}. `, _("The lowest total wins.")),
    link && shown.length > 0 && h("a.button", { href: link(shown.length) }, _("Replay and review")),
  );
}

export function earlierTricks(view, round) {
  const rows = round.tricks.map(({ leader, cards, winner }, index) => {
    const cells = SEATS.map((seat) => {
      const name = cardOf({ leader, cards }, seat);
      const notes = [seat === leader && _("led"), seat === winner && _("took")].filter(Boolean);
      return h(
        `td${seat === winner ? ".took" : ""}`,
        name && card(name, { small: true }),
        h("small", notes.join(", ")),
      );
    });
    return winner !== null && h("tr", h("th", { scope: "row" }, String(index + 1)), cells);
  });
  return rows.some(Boolean)
    ? h("table.sheet.tricks", heads(view, _("Trick")), h("tbody", rows.reverse()))
    : h("p.muted", _("No trick has been taken yet."));
}

export function showTricks({ view, round }) {
  const passed = (label, cards) => cards?.length > 0 && h("p.row.spread", label, smallCards(cards));
  sheet(
    _("Earlier tricks"),
    earlierTricks(view, round),
    passed(_("You passed"), round.passed),
    passed(_("You received"), round.received),
  );
}

export function showRules({ view }) {
  const rows = houseRules(view)
    .sort((one, other) => other.changed - one.changed)
    .map(({ label, about, words, changed }) =>
      h(
        "li",
        h("span.grow", label, h("small", about)),
        h(`span.value${changed ? ".changed" : ""}`, words),
      ),
    );
  const bots = view.seats.filter((seat) => seat.bot && view.rounds.length);
  sheet(
    _("House rules"),
    h("p.note", [termsOf(view), ...otherTerms(view)].join(" · ")),
    h("ul.list", rows),
    bots.length > 0 &&
      h(
        "p.muted",
        bots.map(({ seat, bot }) => `${nameOf(view, seat)}: ${LEVELS[bot]}`).join(" · "),
      ),
    h(
      "p.muted",
      _("The deals are sealed with this commitment, and can be checked after the game:"),
      " ",
      h("code", view.fairness.commitment),
    ),
  );
}
