// A player's page: the chart of their rating.

import { line } from "../../web/lib/chart.js";
import { $, fill } from "../../web/lib/dom.js";

const games = JSON.parse($("#ratings").textContent);
if (games.length) {
  const values = [games[0].rating_before, ...games.map((game) => game.rating_after)];
  fill($("#rating-chart"), line("The rating, game by game", values));
}
