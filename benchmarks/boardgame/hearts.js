// Standard Hearts for boardgame.io, with no last round. A card is rank then suit: "2C", "QS".
const { INVALID_MOVE } = require("boardgame.io/core");

const RANKS = "23456789TJQKA";
const DECK = [..."CDHS"].flatMap((suit) => [...RANKS].map((rank) => rank + suit));
const SEATS = [0, 1, 2, 3];
// Left, right, across, hold.
const PASS_STEPS = [1, 3, 2, 0];

const points = (card) => (card === "QS" ? 13 : Number(card[1] === "H"));
const passStep = (G) => PASS_STEPS[(G.round - 1) % PASS_STEPS.length];

function deal(G, random) {
  const deck = random.Shuffle(DECK);
  G.round += 1;
  G.hands = SEATS.map((seat) => deck.slice(13 * seat, 13 * seat + 13));
  Object.assign(G, { passes: [], tricks: [], trick: [], points: [0, 0, 0, 0], broken: false });
  G.passing = passStep(G) > 0;
  G.toMove = G.passing ? 0 : opener(G);
  return G;
}

const opener = (G) => G.hands.findIndex((hand) => hand.includes("2C"));

function options(G) {
  let cards = G.hands[G.toMove];
  if (G.passing) return cards;
  const prefer = (test) => (cards = cards.some(test) ? cards.filter(test) : cards);
  if (G.trick.length) prefer((card) => card[1] === G.trick[0][1]);
  else if (!G.tricks.length) prefer((card) => card === "2C");
  else if (!G.broken) prefer((card) => card[1] !== "H");
  if (!G.tricks.length) prefer((card) => !points(card));
  return cards;
}

function pass(G, cards) {
  G.passes.push(cards);
  G.toMove += 1;
  if (G.passes.length < SEATS.length) return;
  G.passes.forEach((passed, seat) => G.hands[(seat + passStep(G)) % 4].push(...passed));
  G.passing = false;
  G.toMove = opener(G);
}

function play(G, card, random) {
  G.trick.push(card);
  G.broken ||= card[1] === "H";
  G.toMove = (G.toMove + 1) % 4;
  if (G.trick.length < SEATS.length) return;
  const cards = [...G.trick];
  const heights = cards.map((each) => (each[1] === cards[0][1] ? RANKS.indexOf(each[0]) : -1));
  const winner = (G.toMove + heights.indexOf(Math.max(...heights))) % 4;
  G.tricks.push({ leader: G.toMove, cards, winner });
  G.points[winner] += cards.reduce((sum, each) => sum + points(each), 0);
  Object.assign(G, { trick: [], toMove: winner });
  if (G.tricks.length < 13) return;
  const moon = G.points.includes(26);
  G.points.forEach((taken, seat) => (G.totals[seat] += moon ? 26 - taken : taken));
  deal(G, random);
}

function pick({ G, random }, cards) {
  const count = G.passing ? 3 : 1;
  const legal = options(G).filter((card) => cards.includes(card));
  if (cards.length !== count || legal.length !== count) return INVALID_MOVE;
  G.hands[G.toMove] = G.hands[G.toMove].filter((card) => !cards.includes(card));
  G.passing ? pass(G, legal) : play(G, legal[0], random);
}

const toMove = ({ G }) => G.toMove;

module.exports = {
  name: "hearts",
  minPlayers: 4,
  maxPlayers: 4,
  // Undo would keep copies of the state, which a game with hidden cards has no use for.
  disableUndo: true,
  setup: ({ random }) => deal({ round: 0, totals: [0, 0, 0, 0] }, random),
  moves: { pick: { move: pick, client: false, redact: ({ G }) => G.passing } },
  turn: { maxMoves: 1, order: { first: toMove, next: toMove } },
  playerView: ({ G, playerID }) => {
    const { hands, passes, ...open } = G;
    const mine = playerID === String(G.toMove);
    return { ...open, hand: hands[playerID], passed: passes[playerID], options: mine ? options(G) : [] };
  },
};
