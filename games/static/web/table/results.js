// The end of a round, and the end of the game.

import { avatar } from "../felt.js";
import { $, button, fill, h, icon, toast } from "../lib/dom.js";
import { pace } from "../lib/preferences.js";
import { isSlow, sitDown } from "../lib/session.js";
import { mayReadRecord, nameOf, SEATS } from "../lib/tables.js";
import { _, listOf } from "../lib/text.js";
import { roundOf } from "./fold.js";
import { announce } from "./narrator.js";

/** How long the scores stay up by themselves while a short clock runs. */
const GLANCE_MS = 5000;

function standings(view, totals, gained) {
  const rows = SEATS.toSorted((one, other) => totals[one] - totals[other]).map((seat) =>
    h(
      `li${view.winners.includes(seat) ? ".won" : ""}`,
      avatar(view, seat),
      h("bdi.grow", nameOf(view, seat)),
      view.winners.includes(seat) && icon("cup"),
      gained && h("span.muted", `${gained[seat] < 0 ? "" : "+"}${gained[seat]}`),
      h("b.total", String(totals[seat])),
    ),
  );
  return h("ol.list.standings", rows);
}

/** Show what the `scored` events added, until the player goes on. */
export async function showRoundScores({ view, hand }, scored) {
  const title = _("After round %(number)s", { number: scored.at(-1).round });
  const { totals } = scored.at(-1);
  announce(`${title}. ${SEATS.map((seat) => `${nameOf(view, seat)}: ${totals[seat]}.`).join(" ")}`);
  // Other boards are still in play, and should not be kept waiting.
  if (roundOf(view, scored.at(-1).round) && view.rounds.some(({ phase }) => phase !== "over")) {
    return toast(_("Round %(number)s is scored.", { number: scored.at(-1).round }));
  }
  const gained = SEATS.map((seat) => scored.reduce((sum, { scores }) => sum + scores[seat], 0));
  const box = $("#interval");
  await new Promise((done) => {
    const next = button(".primary", _("Continue"), done);
    fill(box, h("div.panel", h("h2", title), standings(view, totals, gained), next)).hidden = false;
    next.focus({ preventScroll: true });
    if (view.turn_seconds && !isSlow(view)) {
      setTimeout(done, Math.min(GLANCE_MS * (pace() || 0.5), view.turn_seconds * 200));
    }
  });
  if (box.contains(document.activeElement)) hand.element.focus({ preventScroll: true });
  box.hidden = true;
}

function verdict(view) {
  const names = listOf(view.winners.map((seat) => nameOf(view, seat)));
  if (view.status === "abandoned") return _("This game was called off");
  if (view.winners.length > 1) return _("%(names)s share the win", { names });
  return view.winners.includes(view.you) ? _("You win!") : _("%(names)s wins", { names });
}

export function result(view) {
  const path = `/tables/${view.id}`;
  const rematch = view.rematch ? _("Join the rematch") : _("Rematch");
  return h(
    "div.panel.result",
    view.status === "finished" && h("div.trophy", icon("cup")),
    h("h2", { tabindex: -1 }, verdict(view)),
    view.rounds_scored > 0 &&
      standings(
        view,
        view.seats.map((seat) => seat.total),
      ),
    view.you !== null && button(".primary.large", rematch, () => sitDown(`${path}/rematch`)),
    view.rounds_scored > 0 &&
      mayReadRecord(view) &&
      h("a.button", { href: `${path}/replay` }, _("Replay and review")),
    h("a.button", { href: "/" }, _("My tables")),
  );
}
