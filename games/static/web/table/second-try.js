// The end of "Play this deal again": both tries side by side.

import { smallCards, worthOf } from "../cards.js";
import { get } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { plain, shotTheMoon } from "../lib/scores.js";
import { hasPartners, sideOf } from "../lib/tables.js";
import { _, ngettext } from "../lib/text.js";
import { deckOf } from "../lib/worth.js";

/** What became of a seat's side in one round. */
async function tryAt({ table, round: number, seat }) {
  const record = await get(`/tables/${table}/record`);
  const round = record.rounds.find((each) => each.number === number);
  const side = sideOf(record, seat);
  const tricks = round.tricks.filter(({ winner }) => side.includes(winner));
  const others = record.form.sides
    .filter((each) => each !== side)
    .map(([one]) => round.scores[one]);
  const [mine, theirs] = hasPartners(record)
    ? [_("Your pair"), _("Another pair")]
    : [_("You"), _("Another player")];
  const shooter = shotTheMoon(record, round, seat) ? mine : theirs;
  return {
    link: `/tables/${table}/replay?round=${number}`,
    score: round.scores[seat],
    others,
    passed: round.passes[seat],
    tricks: tricks.length,
    cards: tricks.flatMap(({ cards }) => cards),
    moon: round.shooter === null ? null : shooter,
  };
}

const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

function verdict(first, second) {
  const saved = first.score - second.score;
  if (saved > 0) {
    return ngettext(
      "%(count)s point fewer than the first time.",
      "%(count)s points fewer than the first time.",
      saved,
    );
  }
  if (saved < 0) {
    return ngettext(
      "%(count)s point more than the first time.",
      "%(count)s points more than the first time.",
      -saved,
    );
  }
  return _("The same score as the first time.");
}

/** An element for the result of a table that is a second try. For any other table, null. */
export async function comparison(view) {
  if (!view.prepared || view.you === null || view.status !== "finished") return null;
  let tries;
  try {
    const first = await get(`/tables/${view.id}/first-try`);
    tries = await Promise.all([first, { table: view.id, round: 1, seat: view.you }].map(tryAt));
  } catch (error) {
    // It is no second try, or the first was at a private table that the player has since left.
    if (error.status === 404) return null;
    return h(
      "p.muted",
      _("The first try could not be fetched. Reload the page to compare the two."),
    );
  }
  const row = (label, cell) =>
    h(
      "tr",
      h("th", { scope: "row" }, h("small", label)),
      tries.map((each) => h("td", cell(each))),
    );
  const took =
    (card) =>
    ({ cards }) =>
      cards.includes(card) ? _("Yes") : _("No");
  const penalties = deckOf(view).filter(
    (card) => card !== "QS" && card[1] !== "H" && worthOf(view, card) > 0,
  );
  const heads = [_("First try"), _("This try")].map((label, place) =>
    h("th", { scope: "col" }, h("a", { href: tries[place].link }, label)),
  );
  return h(
    "section.stack.tries",
    h("h3", _("Both tries")),
    h("p", verdict(...tries)),
    h(
      "p.muted",
      _("A second try is always against hard bots, who may play differently."),
      hasPartners(view) && ` ${_("What your partner took counts as yours.")}`,
    ),
    h(
      "table",
      { "--mini": "1.3rem" },
      h("thead", h("tr", h("td"), heads)),
      h(
        "tbody",
        row(_("Your score"), ({ score }) => h("b", plain(score))),
        row(_("The others in all"), ({ others }) => plain(sum(others))),
        tries.some(({ moon }) => moon) && row(_("Moon"), ({ moon }) => moon ?? _("No")),
        worthOf(view, "QS") > 0 && row(_("Took the queen"), took("QS")),
        view.rules.jack_of_diamonds !== 0 && row(_("Took the jack"), took("JD")),
        row(_("Hearts taken"), ({ cards }) =>
          String(cards.filter(([, suit]) => suit === "H").length),
        ),
        penalties.length > 0 &&
          row(_("Other penalty cards"), ({ cards }) => {
            const taken = penalties.filter((card) => cards.includes(card));
            return taken.length ? smallCards(taken, view) : "0";
          }),
        row(_("Tricks"), ({ tricks }) => String(tricks)),
        tries[0].passed.length > 0 && row(_("Passed"), ({ passed }) => smallCards(passed, view)),
      ),
    ),
  );
}
