// Wires the page, and keeps it current.

import { events, get, who } from "./api.js";
import { say, showNotice, showStoredTurns, stop } from "./chat.js";
import { draw, find, pause, showProblem } from "./dom.js";
import { showMemories, showMoreMemories } from "./memory.js";
import { showBlackboard, showHealth, showTasks } from "./panels.js";

const POLL_MS = 2000;
let connection = new AbortController();

async function refresh() {
  const shown = [showTasks, showMemories, showBlackboard, showHealth].map((show) => show());
  const outcomes = await Promise.allSettled(shown);
  showProblem(outcomes.find((outcome) => outcome.reason)?.reason);
}

async function follow(signal) {
  const { user } = await get("identity");
  if (user) find("#user").value = who.user = user;
  find("#user").disabled = Boolean(user);
  for await (const [name, data] of events("GET", "events", { signal })) {
    if (name === "ready") {
      // Chat works without the memory node, and refresh reports its absence.
      await showStoredTurns().catch(() => {});
      await refresh();
      document.body.dataset.connected = who.user;
    } else if (name === "notice") {
      showNotice(data);
    } else if (name === "behaviour") {
      const shown = [data.state, data.gesture, data.gaze, data.expression].filter(Boolean);
      find("#body-state").textContent = `body: ${shown.join(", ")}`;
      find("#body-state").hidden = false;
    }
  }
}

async function connect() {
  connection.abort();
  const { signal } = (connection = new AbortController());
  delete document.body.dataset.connected;
  find("#log").replaceChildren();
  for (const list of document.querySelectorAll(".rows, #approvals")) draw(list, []);
  who.user = find("#user").value.trim() || "default";
  who.session = find("#session").value.trim() || "default";
  who.token = find("#token").value.trim();
  sessionStorage.setItem("token", who.token);
  while (!signal.aborted) {
    const error = await follow(signal).catch((thrown) => thrown);
    if (signal.aborted) return;
    delete document.body.dataset.connected;
    showProblem(error);
    if (error?.code === 401) {
      find("#token-field").hidden = false;
      return;
    }
    await pause(POLL_MS);
  }
}

find("#token").value = who.token;
find("#token-field").hidden = !who.token;
find("#who").onchange = connect;
find("#who").onsubmit = (event) => event.preventDefault();
find("#composer").onsubmit = (event) => {
  event.preventDefault();
  const text = find("#text").value.trim();
  find("#text").value = "";
  if (text) say(text);
};
find("#stop").onclick = () => stop().catch(showProblem);
find("#search").oninput = () => showMemories().catch(showProblem);
find("#more").onclick = () => showMoreMemories().catch(showProblem);
find("nav").onclick = ({ target }) => {
  if (!target.dataset.view) return;
  document.body.dataset.view = target.dataset.view;
  for (const tab of find("nav").children) tab.ariaCurrent = String(tab === target);
};
addEventListener("changed", refresh);

connect();
for (;;) {
  await pause(POLL_MS);
  if (!document.hidden && document.body.dataset.connected) await refresh();
}
