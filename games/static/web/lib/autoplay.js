// The three answers to "How much may the table play for you?", by a view's `autoplay`.

import { _ } from "./text.js";

export const ANSWERS = {
  nothing: {
    orders: { forced: false, habit: null },
    label: _("Nothing"),
    short: _("Off"),
    example: _("You play every card yourself, even when it is the only one that you may play."),
    cost: _("It costs no points."),
  },
  forced: {
    orders: { forced: true, habit: null },
    label: _("Only cards where I have no choice"),
    short: _("No choice"),
    example: _("Clubs are led and you hold just one club, so the table plays it."),
    cost: _("It costs no points."),
  },
  brisk: {
    orders: { forced: true, habit: "brisk" },
    label: _("The routine cards too"),
    short: _("Routine"),
    example: _(
      "A king is winning, so the table plays your highest card under it; with none of that suit, it throws away your most dangerous card.",
    ),
    cost: _(
      "In the standard game it costs about 1½ points a deal against good players who choose every card.",
    ),
  },
};
