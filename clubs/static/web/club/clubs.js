// Starting a club, or following a club's link that was pasted.

import { post } from "../lib/api.js";
import { $ } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { becomeSomebody, goTo } from "../lib/session.js";
import { _ } from "../lib/text.js";

onSubmit($("#found"), async ({ club, name }) => {
  await becomeSomebody(name);
  // In this form, `name` is the player's.
  const { id } = await post("/clubs", { name: club }).catch((problem) => {
    throw Object.assign(problem, { errors: problem.errors.name && { club: problem.errors.name } });
  });
  await goTo(`/clubs/${id}`);
});

onSubmit($("#follow"), ({ link }) => {
  const found = /clubs\/([0-9a-f-]{36}).*invite=([0-9a-f]{1,20})/i.exec(link.replace(/\s/g, ""));
  if (!found) throw new Error(_("That is not a club's link. Paste all of it."));
  return goTo(`/clubs/${found[1]}?invite=${found[2]}`);
});
