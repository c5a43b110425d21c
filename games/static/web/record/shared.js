// One round, as a shared link shows it to anybody.

import { $, query } from "../lib/dom.js";
import { formTerms, nameOf } from "../lib/tables.js";
import { _, day } from "../lib/text.js";
import { Replay } from "../replay.js";

const { rules, form, seats, shared_by, ended_at, round } = JSON.parse($("#shared").textContent);

// The replay takes a record. A link tells no ids and no totals, so the seats' numbers stand in for
// the former, and the round counts as if it were the first.
const record = {
  rules,
  form,
  you: null,
  seats: seats.map(({ seat, name, avatar, bot, bot_account }) => ({
    seat,
    bot,
    player: name === null ? null : { id: seat, name, avatar, bot_account },
  })),
  rounds: [{ ...round, totals: round.scores }],
};
const start = { south: shared_by, round: round.number, trick: Number(query.get("trick")) };
const replay = new Replay($("#replay"), record, start);

$("h1").textContent = _("A deal shared by %(name)s", { name: nameOf(record, shared_by) });
$("#date").textContent = [day(ended_at), ...formTerms(rules)].join(" · ");

$("#replay").addEventListener("change", () => {
  if (query.get("trick") === String(replay.trick)) return;
  query.set("trick", replay.trick);
  history.replaceState(null, "", `?${query}`);
});
