// A club's invitation: give a name, and join.

import { post } from "../lib/api.js";
import { $, query } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { becomeSomebody, goTo } from "../lib/session.js";

const path = `/clubs/${$("#join").dataset.club}`;

onSubmit($("#join"), async ({ name }) => {
  await becomeSomebody(name);
  await post(`${path}/join`, { invite: query.get("invite") });
  await goTo(path);
});
