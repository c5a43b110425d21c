// The same API as any other client uses, with the browser's session.

import { _, language } from "./text.js";

export const ROOT = "/api/v1";
const PATIENCE_MS = 20_000;
let clockError = 0;

/** A refusal, with the server's own words. With no answer at all, `status` is 0. */
export class Problem extends Error {
  constructor({ status = 0, code, detail, errors = {} }) {
    super(detail ?? _("The server cannot be reached. Check your connection and try again."));
    Object.assign(this, { status, code, errors });
  }
}

async function csrfToken() {
  // Read afresh each time: signing in changes it, perhaps in another tab.
  const cookie = document.cookie.match(/(?:^|; )csrftoken=([^;]+)/);
  return cookie?.[1] ?? (await get("/session")).csrf_token;
}

export async function send(method, path, body) {
  const headers = { "Accept-Language": language, "Content-Type": "application/json" };
  if (method !== "GET") headers["X-CSRFToken"] = await csrfToken();
  let response, answer;
  try {
    const signal = AbortSignal.timeout(PATIENCE_MS);
    response = await fetch(ROOT + path, { method, headers, body: JSON.stringify(body), signal });
    answer = JSON.parse((await response.text()) || "null");
  } catch {
    throw new Problem({});
  }
  const error = Date.parse(response.headers.get("Date")) - Date.now();
  clockError = Math.abs(error) > 3000 ? error : 0;
  if (!response.ok) throw new Problem(answer ?? {});
  return answer;
}

export const get = (path) => send("GET", path);
export const post = (path, body = {}) => send("POST", path, body);
export const put = (path, body = {}) => send("PUT", path, body);
export const patch = (path, body) => send("PATCH", path, body);
export const remove = (path) => send("DELETE", path);

/** The path of a list's next page, if it has one. */
export const nextPage = (page) => page.next?.slice(page.next.indexOf(ROOT) + ROOT.length);

/** Every page of a list. */
export async function all(path) {
  const page = await get(path);
  return page.next ? [...page.results, ...(await all(nextPage(page)))] : page.results;
}

/** By the server's clock, since a phone's may be wrong. */
export const secondsUntil = (time) => (Date.parse(time) - Date.now() - clockError) / 1000;
