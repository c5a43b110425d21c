// My cards. Their elements last from one drawing to the next, so they slide and keep the focus.

import { card } from "../cards.js";
import { $$ } from "../lib/dom.js";
import { _ } from "../lib/text.js";

/** On a narrow screen, more cards than this lie in two rows. */
const ONE_ROW = 7;
const LONGEST_ROW = 8;

/** How many cards lie in the upper row: whole suits, if that is not too lopsided. */
function upperRow(cards) {
  if (cards.length <= ONE_ROW) return 0;
  const longer = (cut) => Math.max(cut, cards.length - cut);
  const cuts = [...cards.keys()].filter((i) => i && cards[i][1] !== cards[i - 1][1]);
  const [best] = cuts
    .filter((cut) => longer(cut) < LONGEST_ROW + 1)
    .sort((a, b) => longer(a) - longer(b));
  return best ?? Math.ceil(cards.length / 2);
}

export class Hand {
  #elements = new Map();

  constructor(element, onTap) {
    Object.assign(this, { element, onTap });
    element.addEventListener("keydown", (event) => this.#onKey(event));
    element.addEventListener("focusin", (event) => this.#makeTabStop(event.target));
  }

  boxOf(name) {
    return this.#elements.get(name)?.getBoundingClientRect();
  }

  /** `options` is null unless I may pick. `marks` has a short label for some cards. */
  draw(cards, { options, chosen, received, marks }) {
    const hadFocus = this.element.contains(document.activeElement);
    for (const [name, element] of this.#elements) {
      if (cards.includes(name)) continue;
      element.remove();
      this.#elements.delete(name);
    }
    const upper = upperRow(cards);
    cards.forEach((name, index) => {
      const element = this.#elements.get(name) ?? this.#add(name, index);
      const [row, place, length] =
        index < upper ? [1, index, upper] : [0, index - upper, cards.length - upper];
      const position = { index, count: cards.length, row, place, length };
      for (const key in position) element.style.setProperty(`--${key}`, position[key]);
      element.classList.toggle("barred", options?.includes(name) === false);
      element.classList.toggle("legal", options?.includes(name) === true);
      element.classList.toggle("received", received.includes(name));
      element.ariaPressed = chosen.includes(name);
      const notes = [
        options?.includes(name) === false && _("Cannot be played now"),
        received.includes(name) && _("Passed to you"),
      ];
      element.ariaDescription = notes.filter(Boolean).join(". ") || null;
      if (marks[name]) element.dataset.mark = marks[name];
      else delete element.dataset.mark;
    });
    if (!this.element.contains(document.activeElement)) {
      const first = this.#elements.get(options?.[0] ?? cards[0]);
      this.#makeTabStop(first);
      if (hadFocus) (first ?? this.element).focus({ preventScroll: true });
    }
  }

  #add(name, index) {
    const element = card(name, { onclick: (event) => this.onTap(name, event) });
    this.#elements.set(name, element);
    return this.element.insertBefore(element, this.element.children[index] ?? null);
  }

  focus(name) {
    this.#elements.get(name)?.focus({ preventScroll: true });
  }

  #makeTabStop(chosen) {
    for (const element of this.#elements.values()) element.tabIndex = element === chosen ? 0 : -1;
  }

  #onKey(event) {
    const cards = $$(".card", this.element);
    const here = cards.indexOf(event.target);
    const there = { ArrowLeft: here - 1, ArrowRight: here + 1, Home: 0, End: -1 }[event.key];
    // A key that is held down must not choose a card and then play it.
    if (there !== undefined || (event.repeat && event.key === "Enter")) event.preventDefault();
    if (there !== undefined) cards.at(there % cards.length)?.focus();
  }
}
