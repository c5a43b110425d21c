// The table page, drawn from a view. It holds what is on show and nothing about how it got there.

import { cardOf, Felt } from "../felt.js";
import { get } from "../lib/api.js";
import { $, button, h, refill } from "../lib/dom.js";
import { isOver, PASSES, SEATS, termsOf, titleOf } from "../lib/tables.js";
import { _ } from "../lib/text.js";
import { HAND_SIZE, roundOf } from "./fold.js";
import { Hand } from "./hand.js";
import { lobby } from "./lobby.js";
import { announce } from "./narrator.js";
import { Picking } from "./picking.js";
import { drawPrompt, promptFor } from "./prompt.js";
import { result } from "./results.js";

/** Fires "board" when another board is opened, and "settled" when it shows the latest view. */
export class Screen extends EventTarget {
  felt = new Felt();
  picking = new Picking(this);
  hand = new Hand($("#hand"), (name, event) => this.picking.tap(name, event));
  /** An earlier state of the open board, while what I missed is replayed. */
  replaying = null;
  /** Whether the server is playing out a round whose score is settled. */
  playingOut = false;
  /** My most urgent turn at another table. */
  elsewhere = null;
  /** Whether I may wait long here, and nothing would tell me of my turn. */
  unreachable = false;

  constructor(feed, view, board) {
    super();
    Object.assign(this, { feed, view, board });
    $("#cloth").prepend(this.felt.element);
  }

  get round() {
    return this.replaying ?? roundOf(this.view, this.board);
  }

  get turn() {
    return this.replaying ? undefined : this.view.turns.find((turn) => turn.round === this.board);
  }

  get waits() {
    return this.replaying ? [] : this.view.waiting.filter((wait) => wait.round === this.board);
  }

  get hasNextTurn() {
    return Boolean(this.view.turns.length || this.elsewhere);
  }

  open(board) {
    Object.assign(this, { board, replaying: null });
    this.draw();
    $("#boards [aria-current=true]")?.scrollIntoView({ block: "nearest", inline: "center" });
    this.dispatchEvent(new Event("board"));
  }

  async nextTurn() {
    const { turns } = this.view;
    const here = turns.find((turn) => turn.round > this.board) ?? turns[0];
    if (here) return this.open(here.round);
    const { table, turn } = await get("/me/next-turn");
    location.assign(table ? `/tables/${table.id}?round=${turn.round ?? ""}` : "/");
  }

  settle(view) {
    this.view = view;
    this.draw();
    this.dispatchEvent(new Event("settled"));
  }

  draw() {
    const { view } = this;
    if (!this.round) this.board = view.turns[0]?.round ?? view.rounds[0]?.number ?? null;
    const playing = view.status !== "open" && !isOver(view);
    $("#play").hidden = !playing;
    $("#panel").hidden = playing;
    $("#title").textContent = titleOf(view);
    $("#subtitle").textContent =
      playing && this.round
        ? `${_("Round %(number)s", { number: this.board })} · ${PASSES[this.round.passing]}`
        : termsOf(view);
    $("#scores").hidden = view.status === "open";
    $("#talk").hidden = view.you === null || view.seats.filter((seat) => seat.bot).length === 3;
    if (playing) this.#drawPlay();
    else this.#drawPanel();
  }

  #drawPanel() {
    const { view } = this;
    // Drawing it again for nothing would close a menu that is open in it.
    const key = JSON.stringify([
      view.status,
      view.seats,
      view.host,
      view.invite,
      view.rematch,
      view.rounds_scored,
      view.you,
    ]);
    if (key === this.panelKey) return;
    this.panelKey = key;
    refill($("#panel"), isOver(view) ? result(view) : lobby(view, this.feed));
    if (isOver(view)) $("#panel h2").focus({ preventScroll: true });
  }

  #drawPlay() {
    const { view, round, turn } = this;
    this.#drawBoards();
    if (round) this.#drawRound();
    else this.#drawTheDraw();
    $("#hand-area").hidden = view.you === null;
    $("#broken").hidden = !round?.hearts_broken;
    $("#tricks").hidden = !round?.tricks.length;
    $("#hint").hidden = !round || !view.hints || view.you === null;
    $("#hint").disabled = !turn;
    $("#orders").hidden = !round?.hand || round.phase === "over";
    const prompt = promptFor(this);
    const hadFocus = $("#prompt").contains(document.activeElement);
    refill($("#prompt"), drawPrompt(prompt));
    this.#drawHand();
    if (hadFocus && document.activeElement === document.body) this.hand.focus(round?.hand?.[0]);
    if (turn && turn.id !== this.announced) {
      this.announced = turn.id;
      announce(turn.action === "pass" ? `${prompt.text}. ${PASSES[round.passing]}.` : prompt.text);
      if ($("#hand").contains(document.activeElement)) this.hand.focus(turn.options[0]);
    }
  }

  #drawBoards() {
    const { rounds, turns } = this.view;
    $("#boards").hidden = rounds.length < 2;
    const tabs = rounds.map(({ number, phase }) => {
      const mine = turns.some((turn) => turn.round === number);
      const name = _("Round %(number)s", { number });
      const state = mine ? _("Your turn") : phase === "over" ? _("Over") : _("Waiting");
      const attributes = {
        "data-key": number,
        "aria-current": number === this.board,
        "aria-label": `${name}: ${state}`,
      };
      return h(
        `button${mine ? ".mine" : ""}`,
        { ...attributes, onclick: () => this.open(number) },
        h("b", String(number)),
        h("span", state),
      );
    });
    refill($("#boards"), tabs);
  }

  #drawRound() {
    const { view, round } = this;
    const labelled = (kind, label, text) =>
      h(`span${kind}`, { role: "img", "aria-label": label, title: label }, text);
    const about = (seat) => {
      const [total, points] = [view.seats[seat].total, round.points[seat]];
      return [
        h(
          "span.tally",
          labelled("", _("Total: %(total)s", { total }), String(total)),
          points > 0 && labelled(".taken", _("This round: %(points)s", { points }), `+${points}`),
        ),
        view.seats[seat].away && h("span", _("Away")),
      ];
    };
    this.felt.showSeats(
      view,
      view.you ?? 0,
      about,
      this.waits.map((wait) => wait.seat),
    );
    SEATS.filter((seat) => seat !== view.you).forEach((seat) => {
      const played = round.tricks.filter((trick) => cardOf(trick, seat)).length;
      this.felt.showBacks(seat, HAND_SIZE - played);
    });
    this.felt.showTrick(round.tricks.findLast((trick) => trick.winner === null));
    $("#cloth").dataset.passing = round.phase === "passing" ? round.passing : "";
  }

  #drawTheDraw() {
    const { view, turn } = this;
    // The table stands still while people change places, and turns to me with the deal.
    this.southAtDraw ??= view.you ?? 0;
    const about = (seat) => {
      if (!turn) return seat === view.draw.dealer && h("span", _("Dealer"));
      const sit = button(".gold.small", _("Sit here"), () => this.picking.send([String(seat)]));
      sit.dataset.key = "sit";
      return sit;
    };
    this.felt.showSeats(
      view,
      this.southAtDraw,
      about,
      this.waits.map((wait) => wait.seat),
    );
    this.felt.showCards([...view.draw.cards.entries()], this.waits[0]?.seat);
  }

  #drawHand() {
    const {
      round,
      turn,
      picking: { chosen },
    } = this;
    // They are marked until I have played my second card: the first may be forced, and instant.
    const received = round?.hand?.length >= HAND_SIZE - 1 ? round.received : [];
    const numbered = turn?.action === "pass" && round.passing === "scatter";
    const marks = Object.fromEntries(
      numbered
        ? chosen.map((name, index) => [name, index + 1])
        : received.map((name) => [name, "+"]),
    );
    this.hand.draw(round?.hand ?? [], { options: turn?.options, chosen, received, marks });
  }
}
