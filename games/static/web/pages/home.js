// The home page: the ways into a game, my tables and the open ones.

import { get, nextPage } from "../lib/api.js";
import { countdown } from "../lib/countdown.js";
import { $, $$, acting, button, h, refill } from "../lib/dom.js";
import { sitDown } from "../lib/session.js";
import { coalesced, follow } from "../lib/stream.js";
import { isOver, isTaken, nameOf, termsOf, titleOf } from "../lib/tables.js";
import { _, listOf, ngettext } from "../lib/text.js";
import "./play-now.js";

for (const match of $$("[data-preset]")) {
  match.onclick = acting(() => sitDown("/quick-match", { preset: match.dataset.preset }));
}

const myWait = (table) => table.waiting.find((wait) => wait.seat === table.you);

function state(table) {
  if (table.status === "abandoned") return _("Called off");
  if (table.status === "finished") {
    const names = listOf(table.winners.map((seat) => nameOf(table, seat)));
    return table.winners.includes(table.you) ? _("You won") : _("Won by %(names)s", { names });
  }
  if (table.status === "open") {
    const free = table.seats.filter((seat) => !isTaken(seat)).length;
    return ngettext("%(count)s seat free", "%(count)s seats free", free);
  }
  if (table.seats[table.you].away) return _("A stand-in plays for you");
  const wait = myWait(table) ?? table.waiting[0] ?? {};
  const names = listOf(new Set(table.waiting.map(({ seat }) => nameOf(table, seat))));
  const parts = [names && !myWait(table) && _("Waiting for %(names)s", { names }), countdown(wait)];
  const [first, second] = parts.filter(Boolean);
  return [first ?? _("Round %(number)s", { number: wait.round ?? 1 }), second && " · ", second];
}

function row(table) {
  const mine = !isOver(table) && myWait(table);
  return h(
    "li",
    h(
      "a.entry",
      { href: `/tables/${table.id}`, "data-key": table.id },
      h("span.grow", h("bdi", titleOf(table)), h("span", state(table)), h("small", termsOf(table))),
      mine && h("span.badge.urgent", _("Your turn")),
    ),
  );
}

let pages = 1;

async function myTables() {
  const tables = [];
  let path = "/tables?mine=true";
  for (let count = 0; path && count < pages; count++) {
    const page = await get(path);
    tables.push(...page.results);
    path = nextPage(page);
  }
  return [tables, Boolean(path)];
}

const load = coalesced(async () => {
  const [[mine, more], open] = await Promise.all([myTables(), get("/tables?status=open")]);
  const list = (id, tables) => {
    refill($(`#${id} ul`), tables.map(row));
    $(`#${id}`).hidden = !tables.length;
  };
  list(
    "mine",
    mine.filter((table) => !isOver(table)),
  );
  list("past", mine.filter(isOver));
  list(
    "open",
    open.results.filter((table) => table.you === null),
  );
  const urgent = mine.find((table) => !isOver(table) && myWait(table));
  $("#next-turn").hidden = !urgent;
  if (urgent) $("#next-turn").href = `/tables/${urgent.id}?round=${myWait(urgent).round ?? ""}`;
  $("#empty").hidden = mine.length > 0;
  const showMore = () => {
    pages += 1;
    return load();
  };
  refill($("#more"), more && button("", _("Show more"), showMore));
});

let timer;
const soon = () => {
  timer ??= setTimeout(() => {
    timer = null;
    load().catch(() => {}); // The stream notices a lost connection, and says so.
  }, 700);
};
const onState = (state) => ($("#offline").hidden = state !== "offline");
follow({ path: () => "/stream", sync: load, onMessage: soon, onState });
