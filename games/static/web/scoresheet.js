// The score sheet of a record.

import { h } from "./lib/dom.js";
import { notesIn, plain } from "./lib/scores.js";
import { hasBoards, labelOf, SEATS } from "./lib/tables.js";
import { _ } from "./lib/text.js";

/** The tag for a cell in a seat's column. My own column stands out. */
export const cellOf = (table, seat, tag = "td") => (seat === table.you ? `${tag}.mine` : tag);

export function heads(table, corner) {
  const names = SEATS.map((seat) =>
    h(cellOf(table, seat, "th"), { scope: "col" }, h("bdi", labelOf(table, seat))),
  );
  return h("thead", h("tr", h("th", { scope: "col" }, corner), names));
}

/** `link(number)`, if given, is the address of a round's replay. The record may have a `you`. */
export function scoreSheet(record, link) {
  const row = (label, values, notes) =>
    h(
      "tr",
      h("th", { scope: "row" }, label),
      values.map((value, seat) =>
        h(
          cellOf(record, seat),
          plain(value),
          notes?.[seat].map((note) => h("small", note)),
        ),
      ),
    );
  const rounds = record.rounds.map((round) => {
    const { number, scores } = round;
    const label = hasBoards(record)
      ? _("Replay board %(number)s", { number })
      : _("Replay round %(number)s", { number });
    const replay = link && h("a", { href: link(number), "aria-label": label }, String(number));
    return row(replay || String(number), scores, notesIn(record, round));
  });
  const totals = row(
    _("Total"),
    record.seats.map((seat) => seat.total),
  );
  const corner = hasBoards(record) ? _("Board") : _("Round");
  return h("table.sheet", heads(record, corner), h("tbody", rounds), h("tfoot", totals));
}
