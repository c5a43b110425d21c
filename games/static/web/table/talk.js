// Table talk: a sheet to read and write it, and a count of what is unread.

import { all, post, put } from "../lib/api.js";
import { $, button, fill, h, icon, sheet, toast } from "../lib/dom.js";
import { onSubmit } from "../lib/forms.js";
import { myId } from "../lib/session.js";
import { coalesced } from "../lib/stream.js";
import { _, moment } from "../lib/text.js";

export class Talk {
  messages = null;
  list = h("div.talk", { role: "log" });

  constructor(feed) {
    this.path = `${feed.path}/messages`;
  }

  fetch = coalesced(async () => {
    const news = await all(`${this.path}?after=${this.messages?.at(-1)?.id ?? 0}`);
    const last = news.at(-1);
    if (this.messages && last && last.player.id !== myId() && !this.list.isConnected) {
      toast(`${last.player.name}: ${last.text.slice(0, 120)}`);
    }
    (this.messages ??= []).push(...news);
    this.list.append(...news.map((message) => this.#bubble(message)));
    this.#count();
  });

  #count() {
    if (this.list.isConnected) {
      localStorage[this.path] = this.messages?.at(-1)?.id ?? 0;
      this.list.scrollTop = this.list.scrollHeight;
    }
    const read = Number(localStorage[this.path] ?? 0);
    const unread = this.messages?.filter(({ id, player }) => id > read && player.id !== myId());
    $("#unread").textContent = unread?.length || "";
  }

  #bubble(message) {
    const { player, text, at } = message;
    const mine = player.id === myId();
    const more = {
      "aria-label": _("More about %(name)s", player),
      onclick: () => this.#deal(message),
    };
    return h(
      `div.message${mine ? ".mine" : ""}`,
      h(
        "div",
        h("small", h("bdi", player.name), ` · ${moment(at)}`),
        h("p", { dir: "auto" }, text),
      ),
      !mine && h("button.bare", more, icon("more")),
    );
  }

  #deal({ id, player }) {
    const choice = (label, request, done) =>
      button("", label, async () => {
        await request();
        dialog.close();
        this.messages = null;
        fill(this.list);
        await this.fetch();
        toast(done);
      });
    const undo = _("Done. You can undo it on your account page.");
    const dialog = sheet(
      player.name,
      h("a.button", { href: `/players/${player.id}` }, _("Profile")),
      choice(_("Mute"), () => put(`/me/mutes/${player.id}`), undo),
      choice(_("Block"), () => put(`/me/blocks/${player.id}`), undo),
      choice(
        _("Report this message"),
        () => post(`${this.path}/${id}/report`),
        _("The administrator will see it."),
      ),
    );
  }

  open() {
    const field = h("input", {
      name: "text",
      required: true,
      autocomplete: "off",
      "aria-label": _("Message"),
      placeholder: _("Say something"),
    });
    const form = h("form", h("div.row.tight", field, h("button.primary", _("Send"))));
    onSubmit(form, async (message) => {
      await post(this.path, message);
      form.reset();
      await this.fetch();
    });
    this.list.tabIndex = 0;
    this.list.ariaLabel = _("Table talk");
    sheet(_("Table talk"), this.list, form);
    this.#count();
  }
}
