// A new table: a preset fills in the form, and every field of it can then be changed.

import { $, $$, fill, h, icon } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { becomeSomebody, sitDown } from "../lib/session.js";
import { PASSES } from "../lib/tables.js";
import { _ } from "../lib/text.js";
import { estimate } from "./estimate.js";

const LONGEST_CYCLE = 16;

const form = $("#new-table");
const presets = JSON.parse($("#presets").textContent);
const ruleFields = $$("[data-rule]");
let passing = [];

function valueOf(field) {
  if (field.type === "checkbox") return field.checked;
  if (field.type !== "number") return field.value;
  return field.value === "" ? JSON.parse(field.dataset.off || "null") : Number(field.value);
}

function terms() {
  const rules = Object.fromEntries(ruleFields.map((field) => [field.dataset.rule, valueOf(field)]));
  return { rules: { ...rules, passing }, turn_seconds: Number(form.turn_seconds.value) || null };
}

function adopt({ rules, turn_seconds }) {
  for (const field of ruleFields) {
    const value = rules[field.dataset.rule];
    if (field.type === "checkbox") field.checked = value;
    else field.value = JSON.stringify(value) === field.dataset.off ? "" : value;
  }
  passing = [...rules.passing];
  form.turn_seconds.value = turn_seconds ?? "";
}

function draw() {
  const steps = passing.map((direction, index) => {
    const onclick = () => {
      passing.splice(index, 1);
      draw();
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
  const { target_score, max_rounds } = terms().rules;
  $("[data-rule=target_score]").setCustomValidity(
    target_score || max_rounds ? "" : _("Set a target or a number of rounds."),
  );
  $("#bot-level").hidden = form.bots.value === "0";
  $("#estimate").textContent = estimate(terms(), Number(form.bots.value));
}

$("#add-pass").append(
  ...Object.entries(PASSES).map(([value, label]) => h("option", { value }, label)),
);
form.addEventListener("change", ({ target }) => {
  if (target.name === "preset") adopt(presets[target.value]);
  if (target.id === "add-pass" && target.value) {
    passing.push(target.value);
    target.value = "";
  }
  draw();
});
// The browser cannot point at a field that is folded away.
form.addEventListener(
  "invalid",
  ({ target }) => target.closest("details")?.setAttribute("open", ""),
  true,
);

onSubmit(form, async (values) => {
  await becomeSomebody(values.name);
  await sitDown("/tables", {
    ...terms(),
    preset: values.preset,
    name: values.table,
    bots: Array(Number(values.bots)).fill(values.level),
    visibility: values.public ? "public" : "private",
    pause_weekends: Boolean(values.pause_weekends),
    ...(values.hints && { hints: true }),
  });
});

adopt(presets[form.preset.value]);
draw();
