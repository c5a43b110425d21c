// Who is playing on this browser, and the ways to a seat.

import { get, patch, post, put } from "./api.js";
import { _, language } from "./text.js";

/** From this clock on, a table is played over days and not at one sitting. */
export const SLOW_SECONDS = 3600;
export const isSlow = (table) => table.turn_seconds >= SLOW_SECONDS;

export const myId = () => document.documentElement.dataset.player;

/** A visitor becomes a guest. Anybody else stays who they are, under `name` if that is given. */
export async function becomeSomebody(name) {
  // Another tab may have signed in since this page was loaded, and a new guest would replace them.
  const known = (await get("/session")).player;
  const player =
    known ?? (await post("/session/guest", { name: name?.trim() || _("Guest") })).player;
  document.documentElement.dataset.player = player.id;
  if (known) return name?.trim() && patch("/me", { name });
  const time_zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
  // A zone that the server does not know is no reason to keep anybody from a game.
  await patch("/me", { language, time_zone }).catch(() => patch("/me", { language }));
}

export function speak(code) {
  document.cookie = `django_language=${code}; path=/; max-age=34560000; samesite=lax`;
}

/** Ask for a seat, with a share of my own in the shuffle, and go to the table. */
export async function sitDown(path, body) {
  const random = crypto.getRandomValues(new Uint32Array(4));
  const entropy = [...random].map((n) => n.toString(36)).join("");
  const table = await post(path, { ...body, entropy });
  // A rematch or a quick match may lead to a seat that I had already, with orders of my own.
  const isNewSeat = body?.invite || table.fairness.entropy.includes(entropy);
  // The seat is mine even if this fails.
  if (isNewSeat && isSlow(table)) await playForcedCards(table).catch(() => {});
  location.assign(`/tables/${table.id}`);
}

/** Over days, a card that is no choice should not cost a day, unless the player has said so. */
async function playForcedCards(table) {
  const always = await get("/me/orders");
  if (!("forced" in always)) await put(`/tables/${table.id}/orders`, { forced: true });
}
