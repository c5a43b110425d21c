// A hint from the expert, with its reason.

import { post } from "../lib/api.js";
import { cardsText, reasons } from "../lib/reasons.js";
import { hasPartners } from "../lib/tables.js";
import { _ } from "../lib/text.js";
import { announce } from "./narrator.js";

function words(view, { options }, { pick, why }) {
  const choice = _("The expert would choose: %(cards)s.", { cards: cardsText(pick) });
  if (why) return [choice, ...reasons(pick, why, { inPairs: hasPartners(view) })].join(" ");
  return options.length > 1
    ? `${choice} ${_("All the cards that you may play come to the same.")}`
    : `${choice} ${_("It is the only card that you may play.")}`;
}

/** Show the expert's advice for the open turn, and give its pick unless the turn is over by then. */
export async function askForHint(screen) {
  const { turn } = screen;
  const advise = (text) => {
    screen.advice = text && { turn: turn.id, text };
    screen.draw();
  };
  advise(_("The expert is thinking…"));
  let text = null;
  try {
    const hint = await post(`${screen.feed.path}/hint`, { turn: turn.id, explain: true });
    if (turn.id !== screen.turn?.id) return null;
    announce((text = words(screen.view, turn, hint)));
    return hint.pick;
  } finally {
    // By now the advice may be that for a later turn.
    if (screen.advice?.turn === turn.id) advise(text);
  }
}
