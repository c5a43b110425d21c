// The words for a table and the people at it.

import { _, duration, listOf, ngettext } from "./text.js";

export const SEATS = [0, 1, 2, 3];

export const LEVELS = {
  easy: _("Easy bot"),
  medium: _("Medium bot"),
  hard: _("Hard bot"),
  expert: _("Expert bot"),
};
const BOT_NAMES = ["Arc", "Bolt", "Chip", "Dot"];

export const isTaken = (seat) => Boolean(seat.player || seat.bot);
export const isOver = (table) => ["finished", "abandoned"].includes(table.status);
export const mayReadRecord = (table) => table.you !== null || table.visibility === "public";

/** A bot is named after its seat, so it has no name until the seats are settled. */
export function nameOf(table, number) {
  const { player, bot } = table.seats[number];
  if (player) return player.name;
  if (!bot) return _("Free seat");
  return { open: LEVELS[bot], seating: _("Bot") }[table.status] ?? BOT_NAMES[number];
}

export function titleOf(table) {
  const others = table.seats.filter((seat) => seat.player && seat.seat !== table.you);
  if (table.name) return table.name;
  const names = listOf(others.map((seat) => seat.player.name));
  if (names) return table.you === null ? names : _("With %(names)s", { names });
  return table.status === "open" ? _("New table") : _("Against the bots");
}

/** Such as "To 100 · 4 boards · 1 day a turn". */
export function termsOf({ rules, turn_seconds, rated }) {
  const terms = [
    rules.target_score && _("To %(points)s", { points: rules.target_score }),
    rules.max_rounds && ngettext("%(count)s round", "%(count)s rounds", rules.max_rounds),
    rules.boards > 1 && ngettext("%(count)s board", "%(count)s boards", rules.boards),
    turn_seconds ? _("%(time)s a turn", { time: duration(turn_seconds) }) : _("No clock"),
    rated && _("Rated"),
  ];
  return terms.filter(Boolean).join(" · ");
}

export const PASSES = {
  left: _("Pass left"),
  right: _("Pass right"),
  across: _("Pass across"),
  hold: _("No pass"),
  scatter: _("One card to each"),
};
