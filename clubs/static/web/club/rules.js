// The club's own rules and clock.

import { patch } from "../lib/api.js";
import { onSubmit } from "../lib/forms.js";
import { goTo } from "../lib/session.js";
import { adopt, byField, draft, draw, form } from "../pages/terms-form.js";
import { club, path } from "./club.js";

onSubmit(form, async (values) => {
  const { rules, turn_seconds } = draft();
  const body = { rules, turn_seconds, pause_weekends: Boolean(values.pause_weekends) };
  await patch(path, body).catch(byField);
  await goTo(path);
});

adopt(club);
draw();
