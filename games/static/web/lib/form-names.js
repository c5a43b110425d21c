// What a form of the game is called on a profile, whose page lists the presets' names.

import { cardText } from "../cards.js";
import { $ } from "./dom.js";
import { formTerms } from "./tables.js";
import { _ } from "./text.js";

export function nameOfForm({ standard, preset, card_points, ...rules }) {
  if (standard) return _("The standard game");
  const values = Object.entries(card_points).map(
    ([card, worth]) => `${cardText(card)}\u00a0=\u00a0${worth}`,
  );
  const named = JSON.parse($("#preset-names").textContent)[preset];
  return named ?? [...formTerms(rules), values.join(", ")].filter(Boolean).join(" · ");
}
