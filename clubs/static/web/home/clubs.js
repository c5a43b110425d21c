// The home page's lines for clubs in which a table waits for players.

import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { ngettext } from "../lib/text.js";

function line({ id, name, open_tables }) {
  const words = ngettext(
    "%(count)s table has a free seat",
    "%(count)s tables have free seats",
    open_tables,
  );
  return h("a.entry", { href: `/clubs/${id}` }, h("span.grow", h("bdi", name), h("span", words)));
}

export async function lines() {
  const { results } = await get("/clubs");
  return results.filter((club) => club.open_tables).map(line);
}
