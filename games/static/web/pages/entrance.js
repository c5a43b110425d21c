// Signing in, and creating an account.

import { get, patch, post } from "../lib/api.js";
import { $, query } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { becomeSomebody, speak } from "../lib/session.js";

/** Back to where the player came from, if that is on this site. */
function goOn(otherwise) {
  const next =
    URL.canParse(query.get("next"), location) && new URL(query.get("next") ?? otherwise, location);
  location.assign(
    next.origin === location.origin && next.protocol === location.protocol ? next : otherwise,
  );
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
    await becomeSomebody(account.username);
    await post("/me/account", account);
    // An earlier try may have named the guest after a username that was then refused.
    if ("visitor" in $("#sign-up").dataset) await patch("/me", { name: account.username });
    goOn("/account");
  });
}
