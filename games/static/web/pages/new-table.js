// A table's terms, for a new table or one that is still the host's alone. A preset fills in the
// form, and every field can then be changed. A changed field is kept when another preset is chosen.

import { patch } from "../lib/api.js";
import { $, $$, button, fill, h, icon, refill } from "../lib/dom.js";
import { estimate } from "../lib/estimate.js";
import { onSubmit } from "../lib/forms.js";
import { ratingOutlook } from "../lib/rating.js";
import { becomeSomebody, sitDown } from "../lib/session.js";
import { PASSES } from "../lib/tables.js";
import { _, duration, listOf } from "../lib/text.js";

const LONGEST_CYCLE = 16;

const form = $("#new-table");
const presets = JSON.parse($("#presets").textContent);
/** The table whose terms are being changed, or null for a new one. */
const table = JSON.parse($("#view").textContent);
const ruleFields = $$("input[data-term], select[data-term]");

/** The rules and the clock in one object, as the form's fields have them. */
const flat = ({ rules, turn_seconds }) => ({ ...rules, turn_seconds });
const preset = () => flat(presets[form.preset.value]);
const differences = (one, other) =>
  Object.fromEntries(Object.entries(one).filter(([key, value]) => `${value}` !== `${other[key]}`));

/** What the player has entered in place of a preset's values. */
let changes = {};

function terms() {
  const { turn_seconds, ...rules } = { ...preset(), ...changes };
  return { rules, turn_seconds };
}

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
  if (`${value}` === `${preset()[key]}`) delete changes[key];
  draw();
}

function drawPasses(passing) {
  const steps = passing.map((direction, index) => {
    const onclick = () => {
      change("passing", passing.toSpliced(index, 1));
      $("#add-pass").focus();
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
  $("#add-pass").disabled = passing.length >= LONGEST_CYCLE;
}

function drawChanges() {
  const labels = Object.keys(differences(changes, preset())).map(
    (key) => $(`[data-label=${key}]`).textContent,
  );
  const undo = () => {
    changes = {};
    draw();
  };
  $("#changes").hidden = !labels.length;
  refill(
    $("#changes"),
    _("Your own changes are kept: %(terms)s.", { terms: listOf(labels) }),
    " ",
    button(".link", _("Undo them"), undo),
  );
}

/** What the table's `unrated_because` will be, as far as the form can tell. */
function unratedBecause(bots) {
  const { rules, turn_seconds } = terms();
  const unusual = differences({ ...rules, boards: 1 }, presets.classic.rules);
  const reasons = {
    declined: !form.rated.checked,
    house_rules: Object.keys(unusual).length,
    no_clock: !turn_seconds,
    prepared_deals: table?.prepared,
    hints: form.hints.checked,
    bots,
    me: !("verified" in form.dataset),
  };
  return Object.keys(reasons).filter((reason) => reasons[reason]);
}

function draw() {
  const values = flat(terms());
  for (const field of ruleFields) {
    const value = values[field.dataset.term];
    if (field.type === "checkbox") field.checked = value;
    else field.value = JSON.stringify(value) === field.dataset.off ? "" : (value ?? "");
  }
  drawPasses(values.passing);
  drawChanges();
  $("[data-term=target_score]").setCustomValidity(
    values.target_score || values.max_rounds ? "" : _("Set a target or a number of deals."),
  );
  const bots = table ? table.seats.filter((seat) => seat.bot).length : Number(form.bots.value);
  if (!table) $("#bot-level").hidden = !bots;
  $("#estimate").textContent = estimate(terms(), bots);
  $("#rating").textContent = ratingOutlook(unratedBecause(bots));
  $("#boards-explained").hidden = !(values.boards > 1);
}

/** Begin from the preset that the table's terms are nearest to. */
function adopt({ turn_seconds }) {
  const distance = (key) => Object.keys(differences(flat(table), flat(presets[key]))).length;
  [form.preset.value] = Object.keys(presets).sort((one, other) => distance(one) - distance(other));
  changes = differences(flat(table), preset());
  if (turn_seconds && !$(`option[value="${turn_seconds}"]`, form.turn_seconds)) {
    form.turn_seconds.append(h("option", { value: turn_seconds }, duration(turn_seconds)));
  }
}

$("#add-pass").append(
  ...Object.entries(PASSES).map(([value, label]) => h("option", { value }, label)),
);
form.addEventListener("change", ({ target }) => {
  if (target.dataset.term) change(target.dataset.term, valueOf(target));
  else if (target.id === "add-pass" && target.value) {
    change("passing", [...terms().rules.passing, target.value]);
    target.value = "";
  } else draw();
});
// The browser cannot point at a field that is folded away.
form.addEventListener(
  "invalid",
  ({ target }) => target.closest("details")?.setAttribute("open", ""),
  true,
);

/** To the API `name` is the table's name, but in this form it is the player's. */
function aboutTheTable(problem) {
  if (problem.errors?.name) {
    problem.errors = { table: problem.errors.name };
    form.table.closest("details").open = true;
  }
  throw problem;
}

onSubmit(form, async (values) => {
  const body = {
    ...terms(),
    preset: values.preset,
    name: values.table,
    visibility: values.public ? "public" : "private",
    pause_weekends: Boolean(values.pause_weekends),
    hints: values.hints ? true : null,
    memory_aid: Boolean(values.memory_aid),
    rated: Boolean(values.rated),
  };
  if (table) {
    await patch(`/tables/${table.id}`, body).catch(aboutTheTable);
    location.assign(`/tables/${table.id}`);
  } else {
    await becomeSomebody(values.name);
    await sitDown("/tables", {
      ...body,
      bots: Array(Number(values.bots)).fill(values.level),
    }).catch(aboutTheTable);
  }
});

if (table) adopt(table);
draw();
