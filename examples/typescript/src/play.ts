// Sign up, then play a whole game against three bots: `npm start -- http://127.0.0.1:8000`.

import { call, connect, Refused, type Schemas } from "./api.js";
import { follow } from "./stream.js";

const baseUrl = process.argv[2] ?? "http://127.0.0.1:8000";

// Play at once as a guest. A real app keeps the token in the device's keychain.
const guest = await call((signal) =>
  connect(baseUrl).POST("/api/v1/guests", { body: { name: "North", device: "Example" }, signal }),
);
const api = connect(baseUrl, guest.token);

// Signing up keeps the same player, token and games.
const username = `north-${crypto.randomUUID().slice(0, 8)}`;
const account = { username, email: `${username}@example.org`, password: crypto.randomUUID() };
const signedUp = await api.POST("/api/v1/me/account", { body: account });
if (signedUp.error) throw new Refused(signedUp.error);
console.log(`Signed up as ${username}`);

// The key is made once, so that however often this is sent there is one table.
const headers = { "Idempotency-Key": crypto.randomUUID() };
const table = await call((signal) =>
  api.POST("/api/v1/tables", { body: { bots: ["easy", "easy", "easy"] }, headers, signal }),
);
const params = { path: { table_id: table.id } };
console.log(`Table ${table.id}`);

/** Every decision is "pick `count` of `options`". A real app asks its player. */
function choose(turn: Schemas["Turn"]): string[] {
  return turn.options.slice(0, turn.count);
}

function fetchView() {
  return call((signal) => api.GET("/api/v1/tables/{table_id}", { params, signal }));
}

async function takeTurns(view: Schemas["View"]): Promise<Schemas["View"]> {
  while (view.turns.length > 0) {
    const body = { turn: view.turns[0].id, pick: choose(view.turns[0]) };
    try {
      view = await call((signal) =>
        api.POST("/api/v1/tables/{table_id}/moves", { params, body, signal }),
      );
    } catch (error) {
      // 409: another device, or the clock, was quicker.
      if (!(error instanceof Refused && error.problem.status === 409)) throw error;
      view = await fetchView();
    }
  }
  return view;
}

let view = await takeTurns(table);
for await (const event of follow(api, table.id, table.seq)) {
  if (event.type === "scored") console.log(`Round ${event.round}: ${event.totals.join(" ")}`);
  if (event.type === "game_ended") console.log(`Winning seats: ${event.winners.join(" ")}`);
  if (event.type === "game_ended" || event.type === "abandoned") break;

  // Turns are not events. `seated` may have moved us, so it calls for a fresh view too.
  const wanted = event.type === "seated" || event.waiting_for.some((seat) => seat === view.you);
  if (wanted && event.seq > view.seq) view = await takeTurns(await fetchView());
}
