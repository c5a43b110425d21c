// The "Play now" button: a guest, three bots and no form.

import { $, acting } from "../lib/dom.js";
import { becomeSomebody, sitDown } from "../lib/session.js";

$("#play-now").onclick = acting(async () => {
  await becomeSomebody();
  // With no draw for seats, the next thing on the screen is a hand of cards.
  await sitDown("/tables", { bots: ["medium", "medium", "medium"], rules: { seating: "join" } });
});
