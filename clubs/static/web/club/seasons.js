// The sheets in which an organiser names seasons.

import { post, put, remove } from "../lib/api.js";
import { button, h, sheet } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { _, isolated } from "../lib/text.js";
import { club, dayName, path } from "./club.js";

export const daysOf = ({ first_day, last_day }) => `${dayName(first_day)} – ${dayName(last_day)}`;

function edit(done, season) {
  const address = `${path}/seasons${season ? `/${season.id}` : ""}`;
  const day = (name, label, value) =>
    h("label", label, h("input", { type: "date", name, value, required: true }));
  const finish = (id) => {
    dialog.close();
    return done(id);
  };
  const name = { name: "name", value: season?.name, maxlength: 60, required: true };
  const form = h(
    "form",
    h("label", _("Name of the season"), h("input", name)),
    day("first_day", _("First day"), season?.first_day ?? club.today),
    day("last_day", _("Last day"), season?.last_day),
    h("p.muted", _("A season only names some days. Changing or removing it loses no game.")),
    h("button.primary", _("Save")),
    season && button(".danger", _("Remove"), () => remove(address).then(() => finish())),
  );
  const dialog = sheet(season ? isolated(season.name) : _("New season"), form);
  onSubmit(form, async (body) => finish((await (season ? put : post)(address, body)).id));
}

/** `done` is called after a change, with the id of the season unless it is gone. */
export function manageSeasons(seasons, done) {
  if (!seasons.length) return edit(done);
  const open = (season) => () => {
    dialog.close();
    edit(done, season);
  };
  const row = (season) =>
    h(
      "li",
      h("span.grow", h("bdi", season.name), h("small", daysOf(season))),
      button(".small", _("Change"), open(season)),
    );
  const dialog = sheet(
    _("Seasons"),
    h("ul.list", seasons.map(row)),
    button(".primary", _("New season"), open()),
  );
}
