// The blackboard, and a map from above of all that has a pose: x to the right, y up.

import { get } from "./api.js";
import { draw, find, make, tag } from "./dom.js";
import { attributePairs } from "./format.js";
import { placeLabels } from "./labels.js";

const [WIDTH, HEIGHT, MARGIN] = [360, 220, 34];
const MOST_LISTED = 200; // the gateway gives no more
const PEOPLE = ["user", "person", "contact", "visitor", "guest"];
const SHAPES = {
  self: "M10 0L-6 6L-3 0L-6-6Z", // points where it faces
  person: "M-5 0a5 5 0 1 0 10 0a5 5 0 1 0-10 0",
  place: "M-4-4h8v8h-8Z",
  thing: "M0-5L5 0L0 5L-5 0Z",
};

function shape(name, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  element.append(...children);
  return element;
}

function kindOf(type) {
  if (PEOPLE.includes(type)) return "person";
  return type === "self" || type === "place" ? type : "thing";
}

const coordinates = ([x, y]) => `x ${x.toFixed(2)} m, y ${y.toFixed(2)} m`;

function map([frame, things]) {
  const [xs, ys] = [0, 1].map((axis) => things.map(({ position }) => position[axis]));
  const middle = (values) => (Math.min(...values) + Math.max(...values)) / 2;
  const extent = (values) => Math.max(Math.max(...values) - Math.min(...values), 1);
  const scale = Math.min((WIDTH - 2 * MARGIN) / extent(xs), (HEIGHT - 2 * MARGIN) / extent(ys));
  const points = things.map(({ entity, position: [x, y] }) => ({
    name: entity,
    x: WIDTH / 2 + (x - middle(xs)) * scale,
    y: HEIGHT / 2 - (y - middle(ys)) * scale,
  }));
  const labels = placeLabels(points, WIDTH, HEIGHT);
  const marks = things.map(({ entity, kind, position, orientation: [a, b, c, w] }, index) => {
    const degrees = kind === "self" ? (-180 / Math.PI) * Math.atan2(2 * (w * c + a * b), 1 - 2 * (b * b + c * c)) : 0;
    const [{ x, y }, label] = [points[index], labels[index]];
    return shape(
      "g",
      {},
      shape("title", {}, `${entity}: ${coordinates(position)}`),
      label ? shape("line", { x1: x, y1: y, x2: label.nearX, y2: label.nearY }) : "",
      shape("path", { class: kind, d: SHAPES[kind], transform: `translate(${x} ${y}) rotate(${degrees})` }),
      label ? shape("text", { x: label.x, y: label.y }, label.text) : "",
    );
  });
  const viewBox = `0 0 ${WIDTH} ${HEIGHT}`;
  const picture = shape("svg", { viewBox, role: "img", "aria-label": `Map of ${frame}` }, ...marks.reverse());
  const unnamed = labels.filter((label) => !label).length;
  const crowded = unnamed ? `. No room for ${unnamed} of the names: point at a mark to see its name.` : "";
  return make("figure", picture, make("figcaption.note", `Frame ${frame}, ${(WIDTH / scale).toFixed(1)} m across${crowded}`));
}

const observationRow = ({ entity, type, user, attributes, where }) =>
  make(
    "div.row.line",
    make("b", entity),
    tag(type),
    user && tag("private"),
    make("span.note", [attributePairs(entity, attributes), where].filter(Boolean).join(" · ")),
  );

export async function showBlackboard() {
  const { observations } = await get("blackboard");
  // They come newest first, which would reorder the list with every sensor reading.
  observations.sort((a, b) => a.entity.localeCompare(b.entity, [], { numeric: true }));
  const frames = new Map();
  for (const { entity, type, pose } of observations.filter((seen) => seen.pose)) {
    const thing = { entity, kind: kindOf(type.toLowerCase()), position: pose.position, orientation: pose.orientation };
    frames.set(pose.frame_id, [...(frames.get(pose.frame_id) ?? []), thing]);
  }
  const rank = ({ kind }) => Object.keys(SHAPES).indexOf(kind); // the first get the best labels
  for (const things of frames.values()) things.sort((a, b) => rank(a) - rank(b));
  draw(find("#maps"), [...frames].sort(), map);
  const listed = ({ entity, type, user, attributes, pose }) => ({ entity, type, user, attributes, where: pose && coordinates(pose.position) });
  draw(find("#blackboard .rows"), observations.map(listed), observationRow);
  find("#unlisted").hidden = observations.length < MOST_LISTED;
}
