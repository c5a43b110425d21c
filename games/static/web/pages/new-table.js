// A table's terms, for a new table or one that is still the host's alone. The number of players, a
// pace and any variations fill in the form, and every field can then be changed. A changed field is
// kept when those are chosen anew.

import { patch } from "../lib/api.js";
import { $, $$, button, fill, h, icon, query, refill } from "../lib/dom.js";
import { estimate } from "../lib/estimate.js";
import { onSubmit } from "../lib/forms.js";
import { ratingOutlook } from "../lib/rating.js";
import { becomeSomebody, sitDown } from "../lib/session.js";
import { LEVELS, PASSES, termsOf } from "../lib/tables.js";
import { allRules, wordsFor } from "../lib/terms.js";
import { _, duration, listOf, ngettext } from "../lib/text.js";
import { worthWords } from "../lib/worth.js";
import { drawCardValues } from "./card-values.js";
import {
  CARDS,
  combined,
  conflicts,
  differences,
  flat,
  formFor,
  offer,
  presetOf,
  STANDARD,
  tableOf,
} from "./draft.js";

const LONGEST_CYCLE = 16;

const form = $("#new-table");
/** The table whose terms are being changed, or null for a new one. */
const table = JSON.parse($("#view").textContent);
const seatedBots = table?.seats.map(({ bot }) => bot).filter(Boolean);
const termFields = $$("[data-term]");
const variations = $$("[name=variation]");
const partners = $("[name=variation][value=partners]");

/** The level of each bot. */
const bots = () => seatedBots ?? Array(Number(form.bots.value)).fill(form.level.value);
const players = () => Number(form.people.value) + bots().length;
const ticked = () => variations.filter((box) => box.checked).map((box) => box.value);
const chosen = () => combined(form.preset.value, players(), ticked());

/** What the player has entered in place of the chosen presets' values. */
let changes = {};
const draft = () => tableOf({ ...chosen(), ...changes });

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.name === "turn_seconds") return Number(field.value) || null;
  if (field.type !== "number") return field.value;
  if (field.value === "") return JSON.parse(field.dataset.off || "null");
  // A bonus can only be negative, and a phone's number pad may have no minus.
  return Number(field.min) < 0 ? -Math.abs(field.value) || 0 : Number(field.value);
}

function change(key, value) {
  changes[key] = value;
  if (`${value}` === `${chosen()[key]}`) delete changes[key];
  draw();
}

/** Offer the numbers of bots that make a table with these people. One or two make up a four. */
function offerBots() {
  const people = Number(form.people.value);
  const counts = [0, 1, 2, 3, 4, 5].filter((count) => formFor(people + count));
  const options = counts.map((count) => h("option", { value: count }, `${count || _("No bots")}`));
  fill(form.bots, options).value = formFor(people) ? 0 : STANDARD.players - people;
  form.bots.closest("label").hidden = counts.length < 2;
}

/** Untick and disable a box that this table does not allow. It is ticked again once it is allowed. */
function allow(box, isAllowed) {
  if (box.disabled !== isAllowed) return;
  if (isAllowed) box.checked = "wanted" in box.dataset;
  else {
    box.toggleAttribute("data-wanted", box.checked);
    box.checked = false;
  }
  box.disabled = !isAllowed;
}

function drawPasses({ rules: { passing }, directions }) {
  const steps = passing.map((direction, index) => {
    const onclick = () => {
      change("passing", passing.toSpliced(index, 1));
      form.passing.focus();
    };
    const label = _("Remove: %(name)s", { name: PASSES[direction] });
    const attributes = {
      type: "button",
      onclick,
      "aria-label": label,
      disabled: passing.length < 2,
    };
    return h("button.small", attributes, PASSES[direction], icon("close"));
  });
  fill($("#passes"), steps);
  const possible = Object.entries(PASSES).filter(
    ([direction]) => directions.includes(direction) && passing.length < LONGEST_CYCLE,
  );
  refill(
    form.passing,
    h("option", { value: "" }, _("Add a pass")),
    possible.map(([value, label]) => h("option", { value }, label)),
  );
}

function drawChanges() {
  const labels = {
    ...Object.fromEntries(allRules().map(({ key, label }) => [key, label])),
    turn_seconds: $("[data-label=turn_seconds]").textContent,
  };
  const changed = Object.keys(differences(changes, chosen())).map(
    (key) => labels[CARDS.includes(key) ? "card_points" : key],
  );
  const undo = () => {
    changes = {};
    draw();
  };
  $("#changes").hidden = !changed.length;
  refill(
    $("#changes"),
    _("Your own changes are kept: %(terms)s.", { terms: listOf(new Set(changed)) }),
    " ",
    button(".link", _("Undo them"), undo),
  );
}

/** Each pace says what it comes to with the ticked variations. */
function drawPaces({ form: { standard } }) {
  for (const radio of form.preset) {
    const { target_score, boards, turn_seconds } = combined(radio.value, players(), ticked());
    $("small", radio.parentNode).textContent = termsOf({
      rules: { target_score, boards },
      turn_seconds,
    });
    radio.disabled = radio.value === "rated" && !standard && !radio.checked;
  }
}

/** A level that cannot play stays chosen, so that the player sees it and picks another. */
function levelConflict({ bot_levels }) {
  const level = LEVELS[bots().find((level) => !bot_levels.includes(level))];
  const values = { level, levels: listOf(bot_levels.map((level) => LEVELS[level])) };
  if (!level) return false;
  return table
    ? _("%(level)s cannot play this game. Go back to the table and remove it first.", values)
    : _("%(level)s cannot play this game. Choose one that can: %(levels)s.", values);
}

/** Say beside each field why it cannot stay as it is, and keep the form from being sent. */
function drawConflicts(draft) {
  const found = { ...conflicts(draft), [table ? "people" : "level"]: levelConflict(draft) };
  for (const [name, message] of Object.entries(found)) {
    $$(`[name=${name}]`, form).forEach((field) => field.setCustomValidity(message || ""));
    const note = $(`[data-conflict=${name}]`);
    note.hidden = !message;
    if (note.textContent !== (message || "")) note.textContent = message || "";
    if (message) note.closest("details")?.setAttribute("open", "");
  }
}

/** What the table's `unrated_because` will be, as far as the form can tell. */
function unratedBecause(draft) {
  const unusual = differences({ ...flat(draft), boards: 1, turn_seconds: null }, STANDARD);
  const reasons = {
    declined: !form.rated.checked,
    other_form: !draft.form.standard,
    house_rules: draft.form.standard && Object.keys(unusual).length,
    no_clock: !draft.turn_seconds,
    prepared_deals: table?.prepared,
    hints: form.hints.checked,
    bots: bots().length,
    me: !("verified" in form.dataset),
  };
  return Object.keys(reasons).filter((reason) => reasons[reason]);
}

function drawFields(draft) {
  const values = { ...chosen(), ...changes };
  for (const field of termFields) {
    const value = values[field.dataset.term];
    if (field.type === "checkbox") field.checked = value;
    else field.value = JSON.stringify(value) === field.dataset.off ? "" : (value ?? "");
  }
  for (const rule of allRules()) {
    for (const option of $$(`select[data-term=${rule.key}] option`)) {
      option.textContent = wordsFor(rule, option.value, draft);
    }
  }
}

function drawSize({ rules, form: { hand_size } }) {
  const count = bots().length;
  const values = { players: rules.players, cards: hand_size };
  $("#size").textContent = count
    ? ngettext(
        "A table for %(players)s, with %(count)s bot. Each hand is %(cards)s cards.",
        "A table for %(players)s, with %(count)s bots. Each hand is %(cards)s cards.",
        count,
        values,
      )
    : _("A table for %(players)s. Each hand is %(cards)s cards.", values);
}

function draw() {
  allow(partners, Boolean(formFor(players(), true)));
  $("#odd-number").hidden = !partners.disabled;
  const terms = draft();
  allow(form.hints, terms.coach);
  $("#no-coach").hidden = terms.coach;
  form.rated.closest("label").hidden = !terms.form.standard;
  if (!table) {
    $("#bot-level").hidden = !bots().length;
    for (const option of form.level.options) {
      option.disabled = !terms.bot_levels.includes(option.value);
    }
  }
  drawSize(terms);
  drawPaces(terms);
  drawFields(terms);
  drawPasses(terms);
  drawCardValues(terms);
  drawChanges();
  drawConflicts(terms);
  $("#summary").textContent = termsOf(terms);
  $("#worth").textContent = worthWords(terms);
  $("#estimate").textContent = estimate(terms, bots().length);
  $("#rating").textContent = ratingOutlook(unratedBecause(terms));
  $("#boards-explained").hidden = !(terms.rules.boards > 1);
}

/** Begin from the presets that the table's terms are nearest to. */
function adopt({ rules, turn_seconds }) {
  const own = flat(table);
  for (const radio of form.people) {
    radio.disabled = !formFor(Number(radio.value) + seatedBots.length);
  }
  form.people.value = rules.players - seatedBots.length;
  for (const box of variations) {
    const variation = differences(flat(offer.presets[box.value]), STANDARD);
    const { target_score, seating, ...essentials } = variation;
    box.checked = !Object.keys(differences(essentials, own)).length;
  }
  const distance = (pace) =>
    Object.keys(differences(own, combined(pace, rules.players, ticked()))).length;
  const paces = [...form.preset].map(({ value }) => value);
  [form.preset.value] = paces.sort((one, other) => distance(one) - distance(other));
  if (paces.includes(table.preset)) form.preset.value = table.preset;
  changes = differences(own, chosen());
  if (turn_seconds && !$(`option[value="${turn_seconds}"]`, form.turn_seconds)) {
    form.turn_seconds.append(h("option", { value: turn_seconds }, duration(turn_seconds)));
  }
}

form.addEventListener("change", ({ target }) => {
  if (target.name === "people" && !table) offerBots();
  if (target.dataset.term) change(target.dataset.term, valueOf(target));
  else if (target === form.passing && target.value) {
    const direction = target.value;
    target.value = "";
    change("passing", [...draft().rules.passing, direction]);
  } else draw();
});
// The browser cannot point at a field that is folded away.
form.addEventListener(
  "invalid",
  ({ target }) => target.closest("details")?.setAttribute("open", ""),
  true,
);

/** Where the form's name for a field is not the API's. In this form, `name` is the player's. */
const FIELDS = { name: "table", players: "people", teams: "variation", deals: "people" };

/** Give each of the API's complaints the name of its field. Those about rules begin with a key. */
function byField(problem) {
  const errors = {};
  for (const [name, messages] of Object.entries(problem.errors ?? {})) {
    for (const message of messages) {
      const [, key = name, text = message] =
        (name === "rules" && /^(\w+): (.*)/s.exec(message)) || [];
      (errors[FIELDS[key] ?? key] ??= []).push(text);
    }
  }
  throw Object.assign(problem, { errors });
}

onSubmit(form, async (values) => {
  const terms = draft();
  const body = {
    rules: terms.rules,
    turn_seconds: terms.turn_seconds,
    preset: presetOf(terms, values.preset) ?? values.preset,
    name: values.table,
    visibility: values.public ? "public" : "private",
    pause_weekends: Boolean(values.pause_weekends),
    hints: values.hints ? true : null,
    memory_aid: Boolean(values.memory_aid),
    rated: Boolean(values.rated),
  };
  if (table) {
    await patch(`/tables/${table.id}`, body).catch(byField);
    location.assign(`/tables/${table.id}`);
  } else {
    await becomeSomebody(values.name);
    await sitDown("/tables", { ...body, bots: bots() }).catch(byField);
  }
});

if (table) adopt(table);
else {
  if (query.has("alone")) form.people.value = 1;
  offerBots();
}
draw();
