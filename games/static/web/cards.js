// The cards, drawn in SVG. Needs cards.css. A card's size is the CSS variable `--card`, its width.

import { h, svg } from "./lib/dom.js";
import { _ } from "./lib/text.js";

export const SUITS = { C: _("Clubs"), D: _("Diamonds"), H: _("Hearts"), S: _("Spades") };
export const RANKS = "23456789TJQKA";

const RANK_NAMES = [
  ...[_("Two"), _("Three"), _("Four"), _("Five"), _("Six"), _("Seven"), _("Eight")],
  ...[_("Nine"), _("Ten"), _("Jack"), _("Queen"), _("King"), _("Ace")],
];

/** Such as "Queen of spades". */
export function cardName([rank, suit]) {
  const values = { rank: RANK_NAMES[RANKS.indexOf(rank)].toLowerCase() };
  const name = {
    C: _("%(rank)s of clubs", values),
    D: _("%(rank)s of diamonds", values),
    H: _("%(rank)s of hearts", values),
    S: _("%(rank)s of spades", values),
  }[suit];
  return name[0].toUpperCase() + name.slice(1);
}

export const SYMBOLS = { C: "♣\ufe0e", D: "♦\ufe0e", H: "♥\ufe0e", S: "♠\ufe0e" };
export const rankText = (rank) => (rank === "T" ? "10" : rank);
/** Such as "10♣", for where a picture would not fit. */
export const cardText = ([rank, suit]) => rankText(rank) + SYMBOLS[suit];

/** What a card is worth in the standard game. */
export const standardWorth = (name) => (name === "QS" ? 13 : Number(name[1] === "H"));

const place = ([rank, suit]) => "CDHS".indexOf(suit) * RANKS.length + RANKS.indexOf(rank);
export const inOrder = (cards) => cards.toSorted((one, other) => place(one) - place(other));

// Each in a square of 100.
const PIPS = {
  C: "M50 2a22 22 0 0 1 18 35 22 22 0 1 1-13 33c1 12 5 21 13 28H32c8-7 12-16 13-28a22 22 0 1 1-13-33A22 22 0 0 1 50 2z",
  D: "M50 0Q67 28 90 50 67 72 50 100 33 72 10 50 33 28 50 0z",
  H: "M50 96C36 74 3 57 3 30 3 15 14 5 27 5c11 0 19 7 23 18C54 12 62 5 73 5c13 0 24 10 24 25 0 27-33 44-47 66z",
  S: "M50 1c13 21 44 35 44 58 0 13-10 21-21 21-8 0-15-4-19-11 1 13 5 22 13 29H33c8-7 12-16 13-29-4 7-11 11-19 11C16 80 6 72 6 59 6 36 37 22 50 1z",
};

// A court card's figure, as layers of [class, path] in the card's own 60 by 84.
const ROBE = ["ink", "M19 80c0-14 7-21 19-21s18 7 18 17q0 4-4 4z"];
const FACE = ["skin", "M30 41h16v8a8 9 0 0 1-16 0z"];
const EYES = ["dark", "M33.5 46h2v2.2h-2zM40.5 46h2v2.2h-2z"];
const COLLAR = ["gilt", "M27 61l11 5 11-5-4-3-7 3-7-3z"];
const COURT = {
  J: [
    ROBE,
    COLLAR,
    ["dark", "M27 40h22v12H27z"],
    FACE,
    EYES,
    ["gilt", "M42 35c1-9 6-13 13-14 0 8-3 13-10 16z"],
    ["ink", "M25 42c0-8 6-11 13-11s13 3 13 11z"],
  ],
  Q: [
    ["dark", "M28 39h20c3 8 2 15 5 23H23c3-8 2-15 5-23z"],
    ROBE,
    COLLAR,
    FACE,
    EYES,
    ["lips", "M35.5 52h5q-2.5 3-5 0z"],
    ["gilt", "M29 41l-3-12 7 5 5-9 5 9 7-5-3 12zM38 21a2.2 2.2 0 1 0 .01 0z"],
  ],
  K: [
    ROBE,
    COLLAR,
    FACE,
    ["grey", "M28 41h2v8l8 2 8-2v-8h2v10c0 6-5 11-10 14-5-3-10-8-10-14z"],
    EYES,
    ["gilt", "M27 42V28l6 6 5-8 5 8 6-6v14zM37 18h2v2.5h2.5v2H39V27h-2v-4.5h-2.5v-2H37z"],
  ],
};

function pip(suit, x, y, size, paint = "ink") {
  const transform = `translate(${x} ${y}) scale(${size / 100})`;
  return svg(`path.${paint}`, { d: PIPS[suit], transform });
}

function index(rank, x, y, width) {
  const narrowed = rank === "T" ? { textLength: width, lengthAdjust: "spacingAndGlyphs" } : {};
  return svg("text.ink", { x, y, ...narrowed }, rankText(rank));
}

function face([rank, suit]) {
  const picture = COURT[rank]
    ? [COURT[rank].map(([paint, d]) => svg(`path.${paint}`, { d })), pip(suit, 33, 68, 10, "skin")]
    : pip(suit, 20, 44, 35);
  const corner = [index(rank, rank === "T" ? 13 : 12.5, 23, 21), pip(suit, 4, 28, 17)];
  const parts = [corner, svg("g.picture", picture)];
  return svg("svg", { viewBox: "0 0 60 84", "aria-hidden": true }, parts);
}

function smallFace([rank, suit]) {
  const parts = [index(rank, 16, 22, 26), pip(suit, 7, 26, 18)];
  return svg("svg", { viewBox: "0 0 32 48", "aria-hidden": true }, parts);
}

/** A card to look at or, given `onclick`, a button. A `small` one has only its index. */
export function card(name, { small = false, ...attributes } = {}) {
  const kind = attributes.onclick ? { type: "button" } : { role: "img" };
  return h(
    `${attributes.onclick ? "button" : "span"}.card${small ? ".mini" : ""}`,
    { ...kind, "aria-label": cardName(name), "data-card": name, ...attributes },
    small ? smallFace(name) : face(name),
  );
}

export const smallCards = (names) =>
  h(
    "span.minis",
    names.map((name) => card(name, { small: true })),
  );
