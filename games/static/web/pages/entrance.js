// Signing in, and creating an account.

import { get, patch, post } from "../lib/api.js";
import { $, query } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { becomeSomebody, speak } from "../lib/session.js";
import { _ } from "../lib/text.js";

/** Back to where the player came from, if that is on this site. */
function goOn(otherwise) {
  const next = query.get("next");
  const isHere =
    next &&
    URL.canParse(next, location) &&
    new URL(next, location).href.startsWith(`${location.origin}/`);
  location.assign(isHere ? next : otherwise);
}

if ($("#sign-in")) {
  onSubmit($("#sign-in"), async (credentials) => {
    await post("/session", credentials);
    speak((await get("/me")).language);
    goOn("/");
  });
} else {
  onSubmit($("#sign-up"), async (account) => {
    // Through a guest, so that there is one way to an account and a guest keeps their games.
    await becomeSomebody();
    const { name } = await post("/me/account", account);
    if (name === _("Guest")) await patch("/me", { name: account.username });
    goOn("/account");
  });
}
