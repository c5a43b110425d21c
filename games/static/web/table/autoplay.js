// A first visit to a table over days: what boards are, and how much the table may play for me.

import { patch } from "../lib/api.js";
import { ANSWERS } from "../lib/autoplay.js";
import { $, button, closed, h, sheet } from "../lib/dom.js";
import { lengthWith } from "../lib/estimate.js";
import { myId } from "../lib/session.js";
import { hasBoards, isOver, isSlow } from "../lib/tables.js";
import { _, ngettext } from "../lib/text.js";
import { formNotes } from "./orders.js";

const UNMEASURED = _("It can cost points against players who choose every card.");

/** Until I have answered, the table plays nothing for me. */
export const answerOf = (view) => ANSWERS[view.autoplay] ?? ANSWERS.nothing;

export function showAutoplay(screen) {
  const { view, feed } = screen;
  const people = view.seats.filter((seat) => !seat.bot).length;
  const timed = isSlow(view) && people > 1;
  const choices = Object.entries(ANSWERS).map(([key, { label, example, cost, orders }]) => {
    const length = () => _("A game of about %(time)s.", { time: lengthWith(key, view, people) });
    const isMeasured = view.form.standard || !orders.habit;
    const words = [
      h("b", label),
      h("span", [example, ...(orders.habit ? formNotes(view) : [])].join(" ")),
      h("small", timed && [h("b", length()), " "], isMeasured ? cost : UNMEASURED),
    ];
    const choice = button(".answer", words, async () => {
      await patch(`${feed.path}/orders`, orders);
      dialog.close();
      // The next view is shown only after the cards that this answer has just played.
      screen.view.autoplay = key;
      screen.draw();
      feed.refresh();
    });
    choice.ariaPressed = view.autoplay === key;
    return choice;
  });
  const dialog = sheet(
    _("How much may the table play for you?"),
    choices,
    h(
      "p.muted",
      timed &&
        `${_("The lengths hold if everybody gives the same answer and looks in four times a day.")} `,
      _(
        "You always choose your pass, and any lead that is a real choice, and you are asked when a moon threatens. Your answer holds for the whole game from now on; change it under “Auto-play”.",
      ),
    ),
  );
  return dialog;
}

export function explainBoards({ view }) {
  const picture = Object.assign($("#boards-explained").cloneNode(true), { id: "", hidden: false });
  const dialog = sheet(
    ngettext("This game has %(count)s board", "This game has %(count)s boards", view.rules.boards),
    picture,
    h(
      "p",
      _(
        "After each card you are taken to the next board that waits for you. “Memory” shows what has been played there, so you need not remember it.",
      ),
    ),
    button(".primary", _("Continue"), () => dialog.close()),
  );
  return dialog;
}

/** True the first time that this browser asks it of this player. */
function isFirst(what) {
  const key = `shown ${myId()} ${what}`;
  return !localStorage[key] && Boolean((localStorage[key] = true));
}

/** Explain and ask, each only once, and one after the other. */
export async function welcome(screen) {
  const { view } = screen;
  if (view.you === null || isOver(view) || $("dialog")) return;
  if (view.rounds.length && hasBoards(view) && isFirst("boards"))
    await closed(explainBoards(screen));
  if (isSlow(view) && view.autoplay === null && isFirst(view.id)) showAutoplay(screen);
}
