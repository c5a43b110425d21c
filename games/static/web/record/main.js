// Looking back at a game: the replay, the review, and what can be done with the record.

import { $, acting, copy, fill, query } from "../lib/dom.js";
import { sitDown } from "../lib/session.js";
import { SEATS, titleOf } from "../lib/tables.js";
import { day } from "../lib/text.js";
import { Replay } from "../replay.js";
import { scoreSheet } from "../scoresheet.js";
import { checkDeals } from "./fairness.js";
import { review } from "./review.js";

const record = JSON.parse($("#record").textContent);
const you = JSON.parse($("#you").textContent);
const south = you ?? 0;
const start = { south, round: Number(query.get("round")), trick: Number(query.get("trick")) };
const replay = new Replay($("#replay"), record, start);

$("h1").textContent = titleOf({ ...record, you });
$("#date").textContent = day(record.created_at);
fill(
  $("#sheet"),
  scoreSheet(record, (round) => `?round=${round}`),
);

let shown = {};

function onChange() {
  const [round, trick] = [replay.round.number, replay.trick];
  if (round !== shown.round && you !== null) fill($("#review"), review(record, round, showTrick));
  if (round !== shown.round || trick !== shown.trick) {
    history.replaceState(null, "", `?round=${round}&trick=${trick}`);
  }
  shown = { round, trick };
}

function showTrick(trick) {
  replay.show(shown.round, trick);
  $("#replay").scrollIntoView();
}

/** The same cards and the same pass, against bots, with my hand in the first seat. */
function playAgain() {
  const { hands, passing } = replay.round;
  return sitDown("/tables", {
    deals: [SEATS.map((seat) => hands[(south + seat) % SEATS.length])],
    rules: {
      ...record.rules,
      seating: "join",
      passing: [passing],
      max_rounds: 1,
      boards: 1,
      ties: "share",
    },
    bots: ["hard", "hard", "hard"],
  });
}

if (replay.round) {
  $("#replay").addEventListener("change", onChange);
  onChange();
  $("#again").onclick = acting(playAgain);
  $("#link").onclick = acting(() => copy(location.href));
}
$("#check").onclick = () => {
  const { fair, text } = checkDeals(record);
  Object.assign($("#verdict"), { textContent: text, className: fair ? "note" : "error" });
};
