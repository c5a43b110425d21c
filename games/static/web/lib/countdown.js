// Time left, kept up to date wherever it stands on the page.

import { secondsUntil } from "./api.js";
import { $$, h } from "./dom.js";
import { _, duration, moment } from "./text.js";

const left = (deadline) => _("%(time)s left", { time: duration(secondsUntil(deadline)) });

/** For an entry of a view's `waiting`. Null if no clock runs. */
export function countdown({ deadline, paused_until }) {
  if (paused_until) return _("On holiday until %(time)s", { time: moment(paused_until) });
  return deadline
    ? h("time.countdown", { datetime: deadline, title: moment(deadline) }, left(deadline))
    : null;
}

setInterval(
  () => $$(".countdown").forEach((time) => (time.textContent = left(time.dateTime))),
  1000,
);
