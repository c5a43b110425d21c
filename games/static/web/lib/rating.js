// Whether a game will be rated, and why not.

import { _ } from "./text.js";

const REASONS = {
  declined: _("The host chose a friendly game."),
  house_rules: _("It does not follow the standard rules."),
  no_clock: _("It has no clock."),
  prepared_deals: _("Its deals are prepared."),
  hints: _("It allows hints."),
  bots: _("A bot is playing."),
  unverified_player: _("Somebody at it has no confirmed e-mail address."),
  // The server's reasons speak of those who are seated. This one is the pages' own.
  me: _("You have no confirmed e-mail address."),
};

/** The sentences for a table that has not started, from its `unrated_because`. */
export const ratingOutlook = (reasons) =>
  reasons.length
    ? [_("This game will not be rated."), ...reasons.map((reason) => REASONS[reason])].join(" ")
    : _("This game will be rated if every player has a confirmed e-mail address.");
