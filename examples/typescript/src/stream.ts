// A table's events and my turns, with no gap or repeat, however often the connection breaks.

import { EventSourceParserStream } from "eventsource-parser/stream";
import { call, pause, type Api, type Schemas } from "./api.js";

/** The server sends a heartbeat every 15 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 40_000;

export type Message = { event: Schemas["Event"] } | { turns: Schemas["Turn"][] };

export async function* follow(api: Api, table_id: string, after: number): AsyncGenerator<Message> {
  for (;;) {
    const body = await call((signal) =>
      api.GET("/api/v1/tables/{table_id}/stream", {
        params: { path: { table_id }, query: { after, turns: true } },
        parseAs: "stream",
        signal,
      }),
    );
    const abort = new AbortController();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const alive = () => {
      clearTimeout(timer);
      timer = setTimeout(() => abort.abort(), SILENCE_MS);
    };
    const messages = body
      .pipeThrough(new TextDecoderStream(), { signal: abort.signal })
      .pipeThrough(new EventSourceParserStream({ onComment: alive }));
    try {
      alive();
      for await (const message of messages) {
        alive();
        const data = JSON.parse(message.data);
        if (message.event === "turns") yield { turns: data.turns };
        if (message.event) continue; // A named message, such as `talk`, is not a table's event.
        after = data.seq;
        yield { event: data };
      }
    } catch (error) {
      console.error(`The stream broke, and resumes after ${after}: ${error}`);
    } finally {
      clearTimeout(timer);
      abort.abort();
    }
    await pause(1000 + 2000 * Math.random());
  }
}
