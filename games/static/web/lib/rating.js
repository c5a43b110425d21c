// Whether a game will be rated, and why not.

import { _ } from "./text.js";

const REASONS = {
  declined: _("The host chose a friendly game."),
  other_form: _("Ratings are for four players, with no partners and the standard card values."),
  house_rules: _("It does not follow the standard rules."),
  no_clock: _("It has no clock."),
  prepared_deals: _("Its deals are prepared."),
  hints: _("It allows hints."),
  bots: _("A bot is playing."),
  bot_account: _("A bot account is playing."),
  unverified_player: _("Somebody at it has no confirmed e-mail address."),
  // The server's reasons speak of those who are seated. This one is the pages' own.
  me: _("You have no confirmed e-mail address."),
};

/** The sentences for a table that has not started, from its `unrated_because`. */
export function ratingOutlook(reasons) {
  if (!reasons.length) {
    return _("This game will be rated if every player has a confirmed e-mail address.");
  }
  // Mending the other reasons would not get another form of the game rated.
  const told = reasons.includes("other_form") ? ["other_form"] : reasons;
  return [_("This game will not be rated."), ...told.map((reason) => REASONS[reason])].join(" ");
}
