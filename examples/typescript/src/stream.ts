// A table's events, with no gap or repeat, however often the connection breaks.

import { EventSourceParserStream } from "eventsource-parser/stream";
import { call, pause, type Api, type Schemas } from "./api.js";

/** The server sends a heartbeat every 15 seconds, so this much silence is a dead connection. */
const SILENCE_MS = 40_000;

export async function* follow(api: Api, table_id: string, after: number) {
  for (;;) {
    const body = await call((signal) =>
      api.GET("/api/v1/tables/{table_id}/stream", {
        params: { path: { table_id }, query: { after } },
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
        if (message.event) continue; // A named message, such as `talk`, is not a table's event.
        const event: Schemas["Event"] = JSON.parse(message.data);
        after = event.seq;
        yield event;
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
