// An invite: give a name, and sit down.

import { $, fill, h, query } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { ratingOutlook } from "../lib/rating.js";
import { reportButton } from "../lib/reports.js";
import { becomeSomebody, sitDown } from "../lib/session.js";
import { nameOf, peopleAt, termsOf } from "../lib/tables.js";
import { unusualTerms } from "../lib/terms.js";
import { _ } from "../lib/text.js";

const table = JSON.parse($("#view").textContent);
const invite = query.get("invite");
const { code, verified } = $("#join")?.dataset ?? {};
const spoilsRating = verified === undefined && !table.unrated_because.length;
fill(
  $("#terms"),
  h("p.muted", termsOf(table)),
  unusualTerms(table),
  table.status === "open" &&
    h(
      "p.muted",
      spoilsRating
        ? _("This game is rated only if you join it with a confirmed e-mail address.")
        : ratingOutlook(table.unrated_because),
    ),
);
fill(
  $(".people"),
  peopleAt(table).map(({ seat }) => h("li.badge", h("bdi", nameOf(table, seat)))),
);
// A report needs the right to look at the table, which a code alone does not give.
if (!code) $("main").append(reportButton(table, invite) || "");

async function enter({ name, watch }) {
  await becomeSomebody(name);
  if (watch) location.search += "&watch";
  else if (code) await sitDown("/join", { code });
  else await sitDown(`/tables/${table.id}/join`, invite ? { invite } : {});
}

if ($("#join")) onSubmit($("#join"), enter);
