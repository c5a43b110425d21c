// Telling the staff of a message, a player or a table's name.

import { post } from "./api.js";
import { button, h, sheet, toast } from "./dom.js";
import { onSubmit } from "./forms.js";
import { becomeSomebody, myId } from "./session.js";
import { nameOf, peopleAt } from "./tables.js";
import { _ } from "./text.js";

/** Ask for a reason, and post it to `path` with the rest of the body. */
export function showReport(title, quoted, path, body = {}) {
  const form = h(
    "form",
    h("label", _("What is wrong? (optional)"), h("input", { name: "reason", maxlength: 500 })),
    h("p.muted", _("The administrator will see your report. Nobody else is told.")),
    h("button.primary", _("Send the report")),
  );
  const dialog = sheet(title, h("p.note", { dir: "auto" }, quoted), form);
  onSubmit(form, async ({ reason }) => {
    await becomeSomebody();
    await post(path, { ...body, reason });
    dialog.close();
    toast(_("Thank you. The administrator will see it."));
  });
}

export const reportPlayer = ({ id, name }, where) =>
  showReport(_("Report this player"), name, `/players/${id}/report`, where);

/** What can be reported at a table, as pairs of a label and an action. */
function subjects(view, invite) {
  const admission = invite ? { invite } : {};
  const others = peopleAt(view).filter(({ player }) => player.id !== myId());
  const players = others.map(({ seat, player }) => [
    nameOf(view, seat),
    () => reportPlayer(player, { table: view.id, ...admission }),
  ]);
  const label = _("The table's name");
  const name = () => showReport(label, view.name, `/tables/${view.id}/report`, admission);
  const isMine = view.you !== null && view.you === view.host;
  return view.name && !isMine ? [[label, name], ...players] : players;
}

export const canReport = (view) => subjects(view).length > 0;

export function chooseReport(view, invite) {
  const choices = subjects(view, invite).map(([label, action]) =>
    button("", h("bdi.grow", label), () => {
      dialog.close();
      action();
    }),
  );
  const dialog = sheet(_("Whom or what do you report?"), choices);
}

export const reportButton = (view, invite) =>
  canReport(view) && button(".link", _("Report"), () => chooseReport(view, invite));
