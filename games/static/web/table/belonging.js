// What a table says about the club, the contest or the daily deal that it belongs to.

import { h } from "../lib/dom.js";
import { parentName } from "../lib/tables.js";
import { _ } from "../lib/text.js";

/** `kind` is the button's classes, and `label` replaces the name. */
export const parentLink = (view, kind = "", label = null) =>
  view.belongs_to &&
  h(`a.button${kind}`, { href: view.belongs_to.url }, h("bdi", label ?? parentName(view)));

export const sealedNote = (view) =>
  view.sealed &&
  h(
    "p.muted",
    _(
      "Others play these same deals. Until the deals are revealed, nobody else can see this table, and its secret is not shown.",
    ),
  );
