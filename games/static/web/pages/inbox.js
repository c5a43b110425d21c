// The top of the home page: the way into a visit, and news from the tables.

import { countdown } from "../lib/countdown.js";
import { $, button, h, icon, refill } from "../lib/dom.js";
import { markedName, titleOf } from "../lib/tables.js";
import { _, day, isolated, ngettext } from "../lib/text.js";
import { belongsToVisit, visitAddress } from "../lib/visit.js";

const entry = (href, title, text) =>
  h("a.entry", { href, "data-key": href }, h("span.grow", h("b", title), h("span", text)));

function wayIn(turns) {
  const label = ngettext("Play %(count)s turn", "Play %(count)s turns", turns.length);
  const clock = countdown(turns[0]);
  return [
    h("a.button.primary.large", { href: visitAddress(turns[0]), "data-key": "visit" }, label),
    clock && h("p.muted", _("The most urgent"), ": ", clock),
  ];
}

function lostSeat({ name, reason, at }, dismiss) {
  const table = name ? isolated(name) : _("one of your tables");
  const words = {
    replaced: _("A substitute took your seat at %(table)s while you were away.", { table }),
    removed: _("The host removed you from %(table)s.", { table }),
  };
  const text = words[reason] ?? _("An administrator gave away your seat at %(table)s.", { table });
  const close = button(".bare", icon("close"), dismiss);
  close.ariaLabel = _("Dismiss");
  return [h("span.grow", text, h("small", day(at))), close];
}

/** `tables` are mine, as far as they have been fetched. */
export function drawInbox(inbox, tables) {
  const title = (id) => {
    const table = tables.find((table) => table.id === id);
    return table ? titleOf(table) : _("An earlier game");
  };
  const keyOf = ({ table, at }) => `dismissed ${table} ${at}`;
  const news = [
    ...inbox.rematches.map(({ table, player }) => {
      const offer = _("%(name)s offers a rematch.", { name: isolated(markedName(player)) });
      return entry(`/tables/${table}`, offer, title(table));
    }),
    ...inbox.talk.map(({ table, unread }) => {
      const count = ngettext("%(count)s new message", "%(count)s new messages", unread);
      return entry(`/tables/${table}?talk`, count, title(table));
    }),
    ...inbox.lost_seats
      .filter((lost) => !localStorage[keyOf(lost)])
      .map((lost) =>
        lostSeat(lost, () => {
          localStorage[keyOf(lost)] = true;
          drawInbox(inbox, tables);
        }),
      ),
  ];
  const turns = inbox.turns.filter(belongsToVisit);
  refill($("#way-in"), turns.length > 0 && wayIn(turns));
  refill(
    $("#inbox ul"),
    news.map((item) => h("li", item)),
  );
  $("#inbox").hidden = !turns.length && !news.length;
}
