// The contests on a club's page: all that are live, and the others a few at a time.

import { all, get, nextPage } from "../lib/api.js";
import { $, button, fill, toast } from "../lib/dom.js";
import { _ } from "../lib/text.js";
import { contestLine } from "./words.js";

const section = $("#contests");
const path = `/clubs/${section.dataset.club}/contests`;

function add(page) {
  const list = $(".list", section);
  list.append(...page.results.map((contest) => contestLine(contest)));
  list.hidden = !list.children.length;
  $("[data-none]", section).hidden = !list.hidden;
  const more = async () => add(await get(nextPage(page)));
  fill($("[data-more]", section), page.next && button("", _("Show more"), more));
}

Promise.all([all(`${path}?status=open,playing`), get(`${path}?status=finished,cancelled&limit=3`)])
  .then(([live, ended]) => add({ ...ended, results: [...live, ...ended.results] }))
  .catch((error) => toast(error.message));
