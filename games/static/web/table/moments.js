// The moments of a game: a costly card, breaking hearts and a moon, each shown in the middle of the
// cloth. They wait for each other, so that none is overwritten by news from another board.

import { card, cardText, worthOf } from "../cards.js";
import { $, fill, h, sleep, svg } from "../lib/dom.js";
import { cue } from "../lib/feedback.js";
import { moonOf } from "../lib/scores.js";
import { dealName, hasBoards, nameOf } from "../lib/tables.js";
import { _ } from "../lib/text.js";
import { announce } from "./narrator.js";

/** How long each stays up, in milliseconds. */
export const LENGTHS = { broken: 1100, queen: 1500, moon: 3200 };
/** A card with this share of a deal's points is costly, as the ace of spades is in Black Maria. */
const COSTLY_SHARE = 0.15;

const PICTURES = {
  broken: () => $("#broken svg").cloneNode(true),
  queen: ({ name, table }) => card(name, { table, "aria-hidden": true }),
  moon: () =>
    svg(
      "svg",
      { viewBox: "0 0 100 100", "aria-hidden": true },
      svg("path", { d: "M58 4a46 46 0 1 0 38 62A37 37 0 0 1 58 4z" }),
      svg("path", { d: "M78 18l3 9 9 3-9 3-3 9-3-9-9-3 9-3z" }),
    ),
};

/** The moment of the queen of spades, or of any card that is feared as she is at this table. */
function costlyCard(view, { cards, winner }) {
  const [name] = cards.toSorted((one, other) => worthOf(view, other) - worthOf(view, one));
  if (worthOf(view, name) < COSTLY_SHARE * view.form.all_points) return null;
  const values = { name: nameOf(view, winner), card: cardText(name) };
  const [mine, theirs] =
    name === "QS"
      ? [_("You take the queen"), _("%(name)s takes the queen", values)]
      : [_("You take %(card)s", values), _("%(name)s takes %(card)s", values)];
  return { kind: "queen", text: winner === view.you ? mine : theirs, name, table: view };
}

/** `{kind, text}` if an event is such a moment. Ask before the event is applied to the view. */
export function momentOf(event, { view, board, round }) {
  if (event.type === "round_ended" && event.shooter !== null) {
    const where = hasBoards(view) ? `${dealName(view, event.round)}: ` : "";
    return { kind: "moon", text: where + moonOf(view, event.shooter) };
  }
  if (event.round !== board) return null;
  if (event.type === "trick_taken") return costlyCard(view, event);
  const breaks = event.type === "played" && event.hearts_broken && !round.hearts_broken;
  return breaks && view.rules.must_break_hearts && { kind: "broken", text: _("Hearts broken") };
}

let showing = Promise.resolve();

/** Show a moment for `ms`, once those before it are over. */
export function showMoment({ kind, text, ...about }, ms) {
  announce(text);
  showing = showing.then(async () => {
    cue(kind);
    fill($("#moment"), h(`div.${kind}`, PICTURES[kind](about), h("p", text)));
    await sleep(ms);
    fill($("#moment"));
  });
  return showing;
}
