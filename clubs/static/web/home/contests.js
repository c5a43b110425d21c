// The home page's lines for contests: those that one can enter, and those that one has entered.

import { contestLine } from "../contests/words.js";
import { get } from "../lib/api.js";
import { isolated } from "../lib/text.js";

export async function lines() {
  const { results } = await get("/contests?status=open,playing");
  return results
    .filter(({ status, entered }) => entered || status === "open")
    .map((contest) => contestLine(contest, isolated(contest.club.name)));
}
