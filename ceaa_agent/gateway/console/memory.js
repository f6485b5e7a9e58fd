// The memory browser.

import { call, get } from "./api.js";
import { button, draw, find, make, tag } from "./dom.js";
import { when } from "./format.js";

const PAGE = 25;
const MOST = 1000;
let limit = PAGE;
let latest = 0;

function versionRow(path, { version, text, stamp, current }) {
  const rollBack = async () => {
    await call("POST", `${path}/rollback`, { body: { version } });
    await showMemories();
  };
  return make(
    "li",
    make("p", text),
    make(
      "div.line",
      make("span.note", `version ${version} · ${when(stamp)}`),
      current ? tag("current", "good") : button("Roll back", rollBack),
    ),
  );
}

function memoryRow(memory) {
  const path = `memories/${encodeURIComponent(memory.id)}`;
  const history = make("ol.history");
  const toggle = async () => {
    const versions = history.children.length ? [] : (await get(`${path}/versions`)).memories;
    history.replaceChildren(...versions.reverse().map((version) => versionRow(path, version)));
  };
  const forget = async () => {
    if (!confirm(`Erase this memory, its history and the turns that hold it?\n\n${memory.text}`)) return;
    await call("DELETE", path);
    dispatchEvent(new Event("changed"));
  };
  return make(
    "div.row",
    make("p", memory.text),
    make(
      "div.line",
      tag(memory.type),
      memory.scope !== "user" && tag("temporary"),
      memory.shared && tag("shared"),
      make("span.note.wide", `version ${memory.version}`),
      button("History", toggle),
      button("Forget", forget, "button.danger"),
    ),
    history,
  );
}

export async function showMemories() {
  const mine = ++latest;
  const { memories } = await get("memories", { query: find("#search").value, limit });
  if (mine !== latest) return;
  draw(find("#memory .rows"), memories, memoryRow);
  find("#more").hidden = memories.length < limit || limit >= MOST;
}

export function showMoreMemories() {
  limit = Math.min(limit * 2, MOST);
  return showMemories();
}
