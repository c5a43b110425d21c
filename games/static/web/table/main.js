// The table page: the feed brings events, the director paces them, and the screen shows them.

import { all, get, put } from "../lib/api.js";
import { $, acting, fill, h, query } from "../lib/dom.js";
import { isSlow } from "../lib/session.js";
import { titleOf } from "../lib/tables.js";
import { _ } from "../lib/text.js";
import { Director } from "./director.js";
import { Feed } from "./feed.js";
import { unopened } from "./fold.js";
import { showMenu } from "./menu.js";
import { showOrders } from "./orders.js";
import { Screen } from "./screen.js";
import { showScores, showTricks } from "./sheets.js";
import { Talk } from "./talk.js";

/** A table this young is shown from its draw to somebody who has not seen that. */
const YOUNG_SEQ = 40;

const view = JSON.parse($("#view").textContent);
const seated = view.you !== null;
const feed = new Feed(view, seated ? "" : (query.get("invite") ?? ""));
const missed = seated ? await all(`${feed.path}/missed`).catch(() => []) : [];
const fromTheDraw = view.seq < YOUNG_SEQ && missed.some((event) => event.type === "drew");
if (fromTheDraw) feed.received = 0;

const screen = new Screen(
  feed,
  fromTheDraw ? unopened(view) : structuredClone(view),
  Number(query.get("round")),
);
const director = new Director(feed, screen);
const talk = new Talk(feed);
const listenToTalk = () => feed.latest.you !== null && talk.fetch().catch(() => {});

const controls = {
  scores: showScores,
  tricks: showTricks,
  orders: showOrders,
  menu: showMenu,
  talk: () => talk.open(),
  hint: () => screen.picking.hint(),
};
for (const [id, action] of Object.entries(controls))
  $(`#${id}`).onclick = acting(() => action(screen));
$("#hand").addEventListener("keydown", (event) => event.key === "Escape" && screen.picking.clear());
screen.felt.element.onclick = () => screen.picking.clear();

feed.addEventListener("talk", listenToTalk);
feed.addEventListener("news", () => {
  const mark = feed.latest.turns.length ? `● ${_("Your turn")} · ` : "";
  document.title = `${mark}${titleOf(feed.latest)} · Hearts`;
});
feed.addEventListener("connection", ({ detail: state }) => {
  const words = {
    offline: _("No connection. Trying again…"),
    refused: [_("You can no longer see this table."), " ", h("a", { href: "/" }, _("My tables"))],
  };
  fill($("#connection"), words[state]);
  if (state === "live") listenToTalk();
});

let seen = 0;
let marking;
screen.addEventListener("settled", () => {
  const { seq, you, turns, turn_seconds } = screen.view;
  if (you === null || seq === seen) return;
  seen = seq;
  clearTimeout(marking);
  // Neither is worth a request for every card of a quick game, or a complaint if it fails.
  marking = setTimeout(() => put(`${feed.path}/seen`, { seq }).catch(() => {}), 2000);
  if (!turns.length && (isSlow(screen.view) || !turn_seconds) && waitsForPeople())
    lookElsewhere().catch(() => {});
});

function waitsForPeople() {
  const { waiting, seats } = screen.view;
  return waiting.some(({ seat }) => seats[seat].player);
}

async function lookElsewhere() {
  const [{ table }, channels] = await Promise.all([get("/me/next-turn"), all("/me/channels")]);
  screen.unreachable = !channels.some((channel) => channel.enabled);
  screen.elsewhere = table?.id === view.id ? null : table;
  screen.draw();
}

if (seated && query.has("invite")) history.replaceState(null, "", location.pathname);
if (!fromTheDraw) {
  director.missed(missed.filter((event) => event.seq <= view.seq));
  screen.draw();
  director.run();
}
feed.listen();
