// Links that open one round of a game for anybody: making, copying and taking back.

import { put, remove } from "../lib/api.js";
import { button, copy, fill, h, icon, sheet, toast } from "../lib/dom.js";
import { dealName } from "../lib/tables.js";
import { _ } from "../lib/text.js";

export class Sharing {
  /** `list` is the element in which my links are listed. */
  constructor(record, links, list) {
    Object.assign(this, { record, list });
    this.links = new Map(links.map(({ round, url }) => [round, url]));
    this.#drawList();
  }

  #path(round) {
    return `/tables/${this.record.id}/rounds/${round}/share`;
  }

  /** Ask before making a link. One that was made is fetched, since another tab may have replaced it. */
  async open(round, trick) {
    const body = h("div.stack");
    const show = async () => {
      const { url } = await put(this.#path(round));
      this.links.set(round, url);
      this.#drawList();
      fill(
        body,
        this.#linkBox(`${url}&trick=${trick}`, () => this.#takeBack(round, dialog)),
      );
      if (body.isConnected) body.querySelector("button").focus();
    };
    if (this.links.has(round)) await show();
    else fill(body, button(".primary", _("Make a link"), show));
    const warning = _(
      "Anybody with the link sees this deal, with all the hands and the players' names. They need no account, and see nothing else of the game.",
    );
    const dialog = sheet(_("Share this deal"), h("p", warning), body);
  }

  #linkBox(url, takeBack) {
    const field = h("input", {
      readonly: true,
      value: url,
      "aria-label": _("Link"),
      onfocus: () => field.select(),
    });
    return [
      h(
        "div.row.tight.share",
        field,
        button(".primary", [icon("link"), _("Copy")], () => copy(url)),
      ),
      ["localhost", "127.0.0.1", "[::1]"].includes(new URL(url).hostname) &&
        h(
          "small",
          _(
            "This link works only on this computer. To let other devices in, whoever runs the server sets HEARTS_URL.",
          ),
        ),
      button(".danger", _("Take the link back"), takeBack),
    ];
  }

  async #takeBack(round, dialog) {
    await remove(this.#path(round));
    this.links.delete(round);
    this.#drawList();
    dialog?.close();
    toast(_("The link no longer works."));
  }

  #drawList() {
    const rows = [...this.links]
      .sort(([one], [other]) => one - other)
      .map(([round, url]) =>
        h(
          "li",
          h("a.grow", { href: url }, dealName(this.record, round)),
          button(".small", _("Take the link back"), () => this.#takeBack(round)),
        ),
      );
    fill(this.list, h("h2", _("Shared by link")), h("ul.list", rows)).hidden = !rows.length;
  }
}
