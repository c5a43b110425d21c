// Two small charts. Each is one image to a screen reader, so its figures are listed beside it.

import { svg } from "./dom.js";
import { number } from "./text.js";

const [WIDTH, HEIGHT, LEFT, TOP, BOTTOM] = [340, 150, 36, 8, 22];

/** `points` are `{label, value}`. `marks(x, y)` draws them, given the two scales. */
function chart(title, points, low, high, marks) {
  const x = (index) => LEFT + ((index + 0.5) * (WIDTH - LEFT)) / points.length;
  const y = (value) => TOP + ((high - value) / (high - low)) * (HEIGHT - TOP - BOTTOM);
  const levels = [low, (low + high) / 2, high].map((value) => [
    svg("line.grid", { x1: LEFT, x2: WIDTH, y1: y(value), y2: y(value) }),
    svg("text", { x: LEFT - 5, y: y(value) + 4, "text-anchor": "end" }, number(value)),
  ]);
  const labels = points.map(
    ({ label }, index) =>
      label && svg("text", { x: x(index), y: HEIGHT - 5, "text-anchor": "middle" }, label),
  );
  const attributes = { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title };
  return svg("svg.chart", attributes, levels, labels, marks(x, y));
}

export function bars(title, points) {
  const high = 2 * Math.ceil(Math.max(1, ...points.map(({ value }) => value)) / 2);
  return chart(title, points, 0, high, (x, y) =>
    points.map(({ value, bad }, index) => {
      const height = Math.max(y(0) - y(value), 1.5);
      return svg(bad ? "rect.bad" : "rect.mark", {
        x: x(index) - 7,
        y: y(0) - height,
        width: 14,
        height,
        rx: 2,
      });
    }),
  );
}

export function line(title, values) {
  const low = 20 * Math.floor(Math.min(...values) / 20);
  const high = 20 * Math.floor(Math.max(...values) / 20 + 1);
  return chart(
    title,
    values.map((value) => ({ value })),
    low,
    high,
    (x, y) => [
      svg("polyline.line", {
        points: values.map((value, index) => `${x(index)},${y(value)}`).join(" "),
      }),
      svg("circle.mark", { cx: x(values.length - 1), cy: y(values.at(-1)), r: 4 }),
    ],
  );
}
