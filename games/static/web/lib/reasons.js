// The coach's `why` in sentences. Each says no more than the figures that the server sent.

import { cardText } from "../cards.js";
import { _, language, ngettext } from "./text.js";

const CLAUSES = {
  queen: (values) =>
    _("with %(expert)s you take the queen %(one)s; with %(other)s, %(two)s.", values),
  jack: (values) =>
    _("with %(expert)s you take the jack of diamonds %(one)s; with %(other)s, %(two)s.", values),
  trick: (values) =>
    _("with %(expert)s you take this trick %(one)s; with %(other)s, %(two)s.", values),
  no_tricks: (values) =>
    _("with %(expert)s you end with no tricks %(one)s; with %(other)s, %(two)s.", values),
  your_moon: (values) =>
    _("with %(expert)s you shoot the moon %(one)s; with %(other)s, %(two)s.", values),
  other_moon: (values) =>
    _("with %(expert)s somebody else shoots the moon %(one)s; with %(other)s, %(two)s.", values),
  hearts: (values) =>
    _("with %(expert)s you end with %(one)s hearts on average; with %(other)s, %(two)s.", values),
  score: (values) =>
    _("with %(expert)s you score %(one)s points on average; with %(other)s, %(two)s.", values),
};
/** With partners, each figure is that of the two together. */
const PAIR_CLAUSES = {
  queen: (values) =>
    _("with %(expert)s your pair takes the queen %(one)s; with %(other)s, %(two)s.", values),
  jack: (values) =>
    _(
      "with %(expert)s your pair takes the jack of diamonds %(one)s; with %(other)s, %(two)s.",
      values,
    ),
  trick: (values) =>
    _("with %(expert)s your pair takes this trick %(one)s; with %(other)s, %(two)s.", values),
  no_tricks: (values) =>
    _("with %(expert)s your pair ends with no tricks %(one)s; with %(other)s, %(two)s.", values),
  your_moon: (values) =>
    _("with %(expert)s your pair shoots the moon %(one)s; with %(other)s, %(two)s.", values),
  other_moon: (values) =>
    _("with %(expert)s another pair shoots the moon %(one)s; with %(other)s, %(two)s.", values),
  hearts: (values) =>
    _(
      "with %(expert)s your pair ends with %(one)s hearts on average; with %(other)s, %(two)s.",
      values,
    ),
  score: (values) =>
    _(
      "with %(expert)s your pair scores %(one)s points on average; with %(other)s, %(two)s.",
      values,
    ),
};
const MEANS = ["hearts", "score"];

export const cardsText = (cards) => cards.map(cardText).join(" ");

const mean = (value) =>
  value
    .toLocaleString(language, { minimumFractionDigits: 1, maximumFractionDigits: 1 })
    .replace("-", "−");

/** In tenths, unless those would blur the difference, or make "seldom" look like "never". */
function shares(one, two) {
  const tenths = (share) => Math.round(10 * share);
  const isExtreme = (share, scale) => Math.round(scale * share) % scale === 0;
  const misleads = (share) => isExtreme(share, 10) && !isExtreme(share, 100);
  const isBlurred = Math.abs(one - two) < 0.15 || tenths(one) === tenths(two);
  const total = isBlurred || misleads(one) || misleads(two) ? 100 : 10;
  return [one, two].map((share) =>
    ngettext(
      "%(count)s time in %(total)s",
      "%(count)s times in %(total)s",
      Math.round(total * share),
      { total },
    ),
  );
}

function clause(expert, why, { outcome, with_expert, with_other }, inPairs) {
  const [one, two] = MEANS.includes(outcome)
    ? [with_expert, with_other].map(mean)
    : shares(with_expert, with_other);
  return (inPairs ? PAIR_CLAUSES : CLAUSES)[outcome]({
    expert: cardsText(expert),
    other: cardsText(why.instead_of),
    one,
    two,
  });
}

/** One of the `differences` of a `why`. `expert` is the expert's pick. */
export function sentence(expert, why, difference, inPairs) {
  const text = clause(expert, why, difference, inPairs);
  return text[0].toUpperCase() + text.slice(1);
}

/**
 * At most `most` reasons for the expert's pick, and what weighs more than one of them against it.
 * The outcome `always` is told whenever it differs. `inPairs` is for a table with partners.
 */
export function reasons(expert, why, { most = 1, always, inPairs } = {}) {
  const known = why.differences.filter(({ outcome }) => outcome in CLAUSES);
  const picks = { expert: cardsText(expert), other: cardsText(why.instead_of) };
  const helping = why.better ? known.filter(({ favours }) => favours === "expert") : [];
  // The score only sums up the other reasons, so it is told when there are none.
  const given = helping
    .filter(({ outcome }, place) => outcome !== "score" || !place)
    .slice(0, most);
  const against = known
    .slice(0, Math.max(known.indexOf(given.at(-1)), 0))
    .find(({ favours }) => favours === "other");
  const trick = why.better && given.length < most && known.find(({ favours }) => !favours);
  const told = new Set([...given, trick, against, known.find(({ outcome }) => outcome === always)]);
  const sentences = [...told]
    .filter(Boolean)
    .map((difference) =>
      difference.favours === "other" && why.better
        ? _("But %(clause)s", { clause: clause(expert, why, difference, inPairs) })
        : sentence(expert, why, difference, inPairs),
    );
  if (given.length) return sentences;
  const verdict = why.better
    ? _(
        "Over many trial deals, %(expert)s does better for your game than %(other)s, though no one reason stands out.",
        picks,
      )
    : _("%(other)s may be just as good for your game as %(expert)s.", picks);
  return [verdict, ...sentences];
}
