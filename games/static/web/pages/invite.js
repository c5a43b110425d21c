// An invite: give a name, and sit down.

import { $, query } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { becomeSomebody, sitDown } from "../lib/session.js";
import { termsOf } from "../lib/tables.js";

const table = JSON.parse($("#view").textContent);
const invite = query.get("invite");
$("#terms").textContent = termsOf(table);

onSubmit($("#join"), async ({ name, watch }) => {
  await becomeSomebody(name);
  if (watch) location.search += "&watch";
  else await sitDown(`/tables/${table.id}/join`, invite ? { invite } : {});
});
