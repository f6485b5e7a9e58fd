// How the nodes are, in the header and in their panel.

import { draw, find, make, tag } from "./dom.js";
import { pairs } from "./format.js";

const TONES = { ok: "good", warning: "wait" };
const FOLDERS = /\B\/\S+\//g; // of a path, which would fill the panel
const times = (count) => `${count} restart${count === 1 ? "" : "s"}`;
let known = {};

export function showState(text, tone) {
  find("#state").textContent = text;
  find("#state").dataset.tone = tone;
}

function drawNodes(nodes) {
  draw(find("#health .rows"), Object.entries(nodes), ([name, { level, message, values, restarts }]) =>
    make(
      "div.row",
      make(
        "div.line",
        make("b.wide", name),
        restarts && tag(times(restarts), "wait"),
        make("span.note", message),
        tag(level, TONES[level] ?? "bad"),
      ),
      make("p.note", pairs(values).replace(FOLDERS, "…/")),
    ),
  );
}

export function showHealth({ nodes }) {
  known = nodes;
  drawNodes(nodes);
  find("#microphone").hidden = !nodes.voice;
  find("#picture").hidden = !nodes.vision;
  const unwell = Object.entries(nodes).filter(([, { level }]) => level !== "ok");
  const restarts = Object.values(nodes).reduce((sum, node) => sum + node.restarts, 0);
  const states = unwell.map(([name, { message }]) => `${name}: ${message.slice(0, 60)}`);
  const text = [states.length > 2 ? `${states.length} nodes in trouble` : states.join(" · ") || "ready", restarts && times(restarts)];
  const isDown = unwell.some(([, { level }]) => level !== "warning");
  showState(text.filter(Boolean).join(" · "), isDown ? "bad" : unwell.length ? "wait" : "good");
}

// Without the gateway, nothing is known of any node.
export function showUnreachable() {
  showState("not connected", "bad");
  const unknown = ([name, { restarts }]) => [name, { level: "unknown", message: "", values: {}, restarts }];
  drawNodes(Object.fromEntries(Object.entries(known).map(unknown)));
}
