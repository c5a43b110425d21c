// The sheet for opening tables: one for a member, and any number for an organiser.

import { myId, post, randomText } from "../lib/api.js";
import { $, $$, button, fill, h, sheet } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { LEVELS, termsOf } from "../lib/tables.js";
import { _, listOf } from "../lib/text.js";
import { club, facts, members, nameOf, path } from "./club.js";

const MOST_AT_ONCE = 25;
const SIZES = club.rules.teams ? [4, 6] : [3, 4, 5, 6];
const entropy = randomText();

const options = (values, chosen, label = String) =>
  values.map((value) => h("option", { value, selected: value === chosen }, label(value)));
const ticked = (card) => $$(":checked[type=checkbox]", card);

function tableCard(value, isFirst) {
  const people = members.toSorted((a, b) => (b.player.id === myId()) - (a.player.id === myId()));
  const tick = ({ player }) =>
    h(
      "label.tick",
      h("input", { type: "checkbox", value: player.id, "data-name": nameOf(player) }),
      h("span", player.id === myId() ? _("I sit here myself") : nameOf(player)),
    );
  const card = h(
    "div.stack.wanted",
    h(
      "div.row.tight.ends",
      h("label.grow", _("Name of the table"), h("input.name", { value, maxlength: 80 })),
      !isFirst && button("", _("Remove"), () => card.remove()),
    ),
    h(
      "div.two",
      h("label", _("Seats"), h("select.seats", options(SIZES, club.rules.players))),
      h("label", _("Bots"), h("select.bots")),
    ),
    club.organiser && h("details", h("summary"), people.map(tick)),
  );
  return card;
}

/** Keep each table's choices possible: no more bots than seats, and nobody at two tables. */
function draw(form) {
  const chosen = new Set(ticked(form).map((box) => box.value));
  for (const card of $$(".wanted", form)) {
    const [seats, bots] = [Number($(".seats", card).value), $(".bots", card)];
    const count = Math.min(Number(bots.value), seats - 1);
    fill(bots, options([...Array(seats).keys()], count));
    if (!club.organiser) continue;
    const names = ticked(card).map((box) => box.dataset.name);
    $("summary", card).textContent = names.length ? listOf(names) : _("Ask particular members");
    for (const box of $$("[type=checkbox]", card)) {
      box.disabled = !box.checked && (chosen.has(box.value) || names.length >= seats - count);
    }
  }
  form.level.closest("label").hidden = $$(".bots", form).every((bots) => bots.value === "0");
  const cards = $$(".wanted", form).length;
  $(".primary", form).textContent = cards > 1 ? _("Open the tables") : _("Open the table");
  if (club.organiser) $(".another", form).hidden = cards >= MOST_AT_ONCE;
}

function wanted(card, level) {
  const ids = ticked(card).map((box) => box.value);
  return {
    name: $(".name", card).value,
    rules: { players: Number($(".seats", card).value) },
    bots: Array(Number($(".bots", card).value)).fill(level),
    sit: !club.organiser || ids.includes(myId()),
    ask: ids.filter((id) => id !== myId()),
  };
}

/** `taken` are the names of the club's tables, and `done` is called with the new ones. */
export function askForTables(taken, done) {
  let number = 0;
  function nextName() {
    const name = _("Table %(number)s", { number: ++number });
    return taken.includes(name) ? nextName() : name;
  }
  const cards = h("div.stack", tableCard(club.organiser ? nextName() : "", true));
  const levels = options(Object.keys(LEVELS), "medium", (level) => LEVELS[level]);
  const form = h(
    "form",
    { onchange: () => draw(form), onclick: ({ target }) => target.type === "button" && draw(form) },
    cards,
    club.organiser &&
      button(".another", _("Add a table"), () => cards.append(tableCard(nextName()))),
    h("label", _("The bots' strength"), h("select", { name: "level" }, levels)),
    h(
      "p.muted",
      club.organiser
        ? _("All members are told, and any of them can sit down. Nobody is seated for you.")
        : _("You take a seat, and the other members are told."),
    ),
    h("button.primary.in-reach"),
  );
  const title = club.organiser ? _("Set up tables") : _("Open a table");
  const dialog = sheet(title, h("p.muted", termsOf(club)), form);
  onSubmit(form, async ({ level }) => {
    const tables = [...cards.children].map((card) => wanted(card, level));
    const { results } = await post(`${path}/tables`, { tables, entropy });
    dialog.close();
    await done(results);
  });
  draw(form);
}
