// Standing orders for the open board, given by tapping cards in the order of preference.

import { card, SUITS } from "../cards.js";
import { get, put } from "../lib/api.js";
import { button, checkbox, h, refill, select, setting, sheet, toast } from "../lib/dom.js";
import { _, duration } from "../lib/text.js";

const WORDS = { duck: _("Duck"), lowest: _("Lowest"), highest: _("Highest") };
const OCCASIONS = {
  follow: [
    _("Following"),
    _(
      "When a suit is led, the first choice that can be played is. To duck is to play your highest card that loses.",
    ),
  ],
  discard: [
    _("Discarding"),
    _("When you cannot follow suit, these cards go in the order that you tap them."),
  ],
  lead: [_("Leading"), _("When you lead, the first of these cards that may be led is.")],
};
const DELAYS = [0, 60, 600, 3600];

export async function showOrders({ feed, round }) {
  const orders = await get(`${feed.path}/orders`);
  const given = structuredClone(orders.rounds[round.number] ?? orders.default);
  const useful = (list = []) =>
    list.filter((entry) => entry in WORDS || round.hand.includes(entry));
  const suits = Object.keys(SUITS).filter((suit) => round.hand.some((name) => name[1] === suit));
  const lists = {
    follow: Object.fromEntries(suits.map((suit) => [suit, useful(given.follow?.[suit])])),
    discard: useful(given.discard),
    lead: useful(given.lead),
  };
  const body = h("div.stack.orders");
  let occasion = "follow";

  /** The attributes of a button that puts `entry` at the end of a list, or takes it out. */
  function toggle(list, entry, key) {
    const place = list.indexOf(entry) + 1;
    const onclick = () => {
      if (place) list.splice(place - 1, 1);
      else list.push(entry);
      draw();
    };
    const description = place > 0 && _("Choice %(number)s", { number: place });
    return {
      onclick,
      "data-key": key,
      "data-mark": place || null,
      "aria-pressed": place > 0,
      "aria-description": description || null,
    };
  }

  const cards = (list, names) =>
    names.map((name) => card(name, { small: true, ...toggle(list, name, name) }));

  function following(suit) {
    const list = lists.follow[suit];
    const words = Object.entries(WORDS).map(([word, label]) =>
      h("button.small", toggle(list, word, suit + word), label),
    );
    const own = cards(
      list,
      round.hand.filter((name) => name[1] === suit),
    );
    return h(
      "div.choices",
      { role: "group", "aria-label": SUITS[suit] },
      h("div.row", own),
      h("div.row", words),
    );
  }

  function draw() {
    const tabs = Object.entries(OCCASIONS).map(([key, [label]]) => {
      const onclick = () => {
        occasion = key;
        draw();
      };
      return h("button", { onclick, "data-key": key, "aria-pressed": key === occasion }, label);
    });
    refill(
      body,
      h("div.segments", tabs),
      h("p.muted", OCCASIONS[occasion][1]),
      occasion === "follow"
        ? suits.map(following)
        : h("div.choices", h("div.row", cards(lists[occasion], round.hand))),
    );
  }

  async function save() {
    orders.rounds[round.number] = lists;
    await put(`${feed.path}/orders`, orders);
    dialog.close();
    toast(_("Your orders are saved."));
    feed.refresh();
  }

  const delays = [...new Set([...DELAYS, orders.delay_seconds])].map((s) => [
    s,
    s ? duration(s) : _("None"),
  ]);
  draw();
  const dialog = sheet(
    _("Standing orders"),
    body,
    setting(
      _("Play forced cards"),
      _("When there is no real choice. On every board."),
      checkbox(orders.forced, (on) => (orders.forced = on)),
    ),
    setting(
      _("Moon guard"),
      _("Ask me instead while somebody may shoot the moon."),
      checkbox(orders.moon_guard, (on) => (orders.moon_guard = on)),
    ),
    setting(
      _("Delay"),
      _("An instant card tells the others that it was automatic."),
      select(delays, orders.delay_seconds, (s) => (orders.delay_seconds = Number(s))),
    ),
    h("div.pinned", button(".primary", _("Save orders"), save)),
  );
}
