// A table that has not started: its invite, its seats, and a way to be told when it does.

import { avatar } from "../felt.js";
import { $, button, copy, h, icon, select } from "../lib/dom.js";
import { waysToBeTold } from "../lib/push.js";
import { sitDown } from "../lib/session.js";
import { isTaken, LEVELS, nameOf } from "../lib/tables.js";
import { _ } from "../lib/text.js";

export function inviteBox(view, invite) {
  const url = new URL(
    `/tables/${view.id}?invite=${invite}`,
    $("main").dataset.address || location.origin,
  );
  const field = h("input", {
    readonly: true,
    value: url,
    "aria-label": _("Invite link"),
    onfocus: () => field.select(),
  });
  const share = () => navigator.share({ url }).catch(() => {}); // Closing its sheet is a rejection.
  return [
    h(
      "div.row.tight",
      field,
      button(".primary", [icon("link"), _("Copy")], () => copy(url.href)),
    ),
    navigator.share && button("", _("Share the link"), share),
    ["localhost", "127.0.0.1", "[::1]"].includes(url.hostname) &&
      h(
        "small",
        _(
          "This link works only on this computer. To let other devices in, whoever runs the server sets HEARTS_URL.",
        ),
      ),
  ];
}

function seatRow(view, feed, seat) {
  const path = `/seats/${seat.seat}`;
  const name = nameOf(view, seat.seat);
  const hosting = view.you !== null && view.you === view.host && seat.seat !== view.you;
  let control = seat.seat === view.host && h("span.badge", _("Host"));
  if (hosting && isTaken(seat)) {
    control = button(".bare", icon("close"), () => feed.act("DELETE", path));
    control.ariaLabel = _("Remove: %(name)s", { name });
  } else if (hosting) {
    const levels = [["", _("Add a bot")], ...Object.entries(LEVELS)];
    control = select(levels, "", (bot) => bot && feed.act("PUT", path, { bot }));
    control.ariaLabel = _("Add a bot");
  }
  if (hosting) control.dataset.key = seat.seat;
  return h(
    "li",
    avatar(view, seat.seat),
    h(`bdi.grow${isTaken(seat) ? "" : ".muted"}`, name),
    control,
  );
}

export function lobby(view, feed) {
  const seated = view.you !== null;
  const join = () => sitDown(`${feed.path}/join`, feed.invite ? { invite: feed.invite } : {});
  return [
    seated &&
      h(
        "section.panel",
        h("h2", _("Invite your friends")),
        h("p.muted", _("Anybody with this link can sit down. They need no account.")),
        inviteBox(view, view.invite),
      ),
    h(
      "section.panel",
      h("h2", _("Seats")),
      h(
        "ul.list.seats",
        view.seats.map((seat) => seatRow(view, feed, seat)),
      ),
      h("p.muted", _("The game starts when all four are taken.")),
      !seated && button(".primary.large", _("Take a seat"), join),
    ),
    seated && h("section.panel", h("h2", _("Be told of your turn")), waysToBeTold()),
  ];
}
