// The form that announces a contest.

import { post } from "../lib/api.js";
import { $, $$, fill, h } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { goTo } from "../lib/session.js";
import { LEVELS } from "../lib/tables.js";
import { duration } from "../lib/text.js";

const DAY = 86400;
/** With a shorter clock the contest is played at one sitting, where one deal at a time is enough. */
const SLOW_SECONDS = 3600;

const form = $("#new-contest");
const fields = form.elements;
const offer = JSON.parse($("#offer").textContent);

function showKind() {
  for (const part of $$("[data-kind]", form)) {
    part.hidden = part.disabled = part.dataset.kind !== fields.kind.value;
  }
}

function showGame() {
  const rules = offer.games[fields.preset.value];
  fields.target_score.value = rules.target_score ?? "";
  fields.max_rounds.value = rules.max_rounds ?? "";
}

function followClock() {
  fields.side_by_side.checked = Number(fields.turn_seconds.value) >= SLOW_SECONDS;
}

function rulesOf({ kind, deals, side_by_side, target_score, max_rounds }) {
  return kind === "duplicate"
    ? { max_rounds: Number(deals), ...(!side_by_side && { boards: 1 }) }
    : { target_score: Number(target_score) || null, max_rounds: Number(max_rounds) || null };
}

const level = ([value, label]) => h("option", { value, selected: value === "medium" }, label);
fill(fields.bot, Object.entries(LEVELS).map(level));

const clock = offer.turn_seconds ?? DAY;
if (!$(`[value="${clock}"]`, fields.turn_seconds)) {
  fields.turn_seconds.append(h("option", { value: clock }, duration(clock)));
}
fields.turn_seconds.value = clock;
fields.turn_seconds.onchange = followClock;
fields.preset.onchange = showGame;
form.addEventListener("change", showKind);
[showKind, showGame, followClock].forEach((show) => show());

onSubmit(form, async (values) => {
  const { id } = await post(`/clubs/${form.dataset.club}/contests`, {
    kind: values.kind,
    name: values.name,
    preset: values.preset || undefined,
    rules: rulesOf(values),
    games: Number(values.games) || undefined,
    bot: values.bot,
    turn_seconds: Number(values.turn_seconds),
    pause_weekends: Boolean(values.pause_weekends),
    starts_at: values.starts_at ? new Date(values.starts_at) : undefined,
  });
  // The contest is announced whatever comes of this, and its page offers to enter again.
  if (values.enter) await post(`/contests/${id}/enter`).catch(() => {});
  await goTo(`/contests/${id}`);
});
