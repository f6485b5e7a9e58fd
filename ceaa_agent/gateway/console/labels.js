// Finds each name on the map a place near its mark, where it covers no other name and no mark.

const FONT = "11px system-ui, sans-serif"; // as `svg text` has in the style sheet
const [LINE, MARK, LONGEST] = [15, 7, 22];
const DISTANCES = [MARK + 1, MARK + 1 + LINE, MARK + 1 + 2 * LINE];
const DIRECTIONS = [[0, 1], [0, -1], [1, 0], [-1, 0], [1, 1], [1, -1], [-1, 1], [-1, -1]];
const ruler = Object.assign(document.createElement("canvas").getContext("2d"), { font: FONT });

// A box has its middle, and half its width and height.
const overlap = (a, b) => Math.abs(a.x - b.x) < a.halfX + b.halfX && Math.abs(a.y - b.y) < a.halfY + b.halfY;

function shortened(name) {
  const letters = Array.from(name);
  return letters.length > LONGEST ? `${letters.slice(0, LONGEST - 1).join("")}…` : name;
}

function* candidates({ name, x, y }, width, height) {
  const text = shortened(name);
  const [halfX, halfY] = [ruler.measureText(text).width / 2 + 2, LINE / 2];
  const within = (value, half, size) => Math.min(Math.max(value, half), size - half);
  for (const distance of DISTANCES) {
    for (const [right, down] of DIRECTIONS) {
      const [nearX, nearY] = [x + right * distance, y + down * distance];
      const middle = { x: within(nearX + right * halfX, halfX, width), y: within(nearY + down * halfY, halfY, height) };
      yield { text, nearX, nearY, halfX, halfY, ...middle };
    }
  }
}

// For each point a label, or nothing if there is no room. Earlier points choose first.
export function placeLabels(points, width, height) {
  const taken = points.map(({ x, y }) => ({ x, y, halfX: MARK, halfY: MARK }));
  return points.map((point) => {
    const label = [...candidates(point, width, height)].find((one) => !taken.some((other) => overlap(one, other)));
    if (label) taken.push(label);
    return label;
  });
}
