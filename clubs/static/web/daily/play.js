// One tap to today's table or, once that has ended, to the results.

import { post } from "../lib/api.js";
import { $$, acting } from "../lib/dom.js";
import { becomeSomebody, goTo } from "../lib/session.js";
import { isOver } from "../lib/tables.js";

async function play() {
  await becomeSomebody();
  const view = await post("/daily");
  await goTo(isOver(view) ? "/daily" : `/tables/${view.id}`);
}

for (const button of $$("[data-daily]")) button.onclick = acting(play);
