// Wires the page, and keeps it current.

import { dropAnswers, get, wasDropped, who } from "./api.js";
import { clearChat, isWaiting, say, showLiveTurns, showStoredTurns, stop, tryOut } from "./chat.js";
import { draw, find, pause, showProblem } from "./dom.js";
import { closeEditor } from "./editor.js";
import { showHealth, showState, showUnreachable } from "./health.js";
import { showMemories, showMoreMemories } from "./memory.js";
import { clearTasks, showOpenTurns, showTasks } from "./tasks.js";
import { reload, showAgent, showTeaching } from "./teach.js";
import { discardRecording, fallSilent } from "./voice.js";
import { showBlackboard } from "./world.js";

const [BUSY_MS, IDLE_MS, PANELS_MS, TEACHING_MS] = [200, 700, 2000, 10000];
const MISSED_MS = 30000; // after so long without a look, ended turns may have gone by
const FIELDS = ["token", "user", "session"];
const page = { isKnown: false, isRefused: false, epoch: "", hasTurns: false, looked: 0, panels: 0, teaching: 0 };
let refreshing = null;
let wake = () => {};

// This one tells how things are now, unlike a problem, which stays.
function showTrouble(text) {
  find("#trouble").hidden = !text;
  find("#trouble").textContent = text ?? "";
}

function clearPage(options) {
  dropAnswers();
  closeEditor();
  clearChat(options);
  clearTasks();
  for (const list of document.querySelectorAll("aside .rows, #approvals, #maps")) draw(list, []);
  find("#effects").replaceChildren();
  Object.assign(page, { hasTurns: false, panels: 0, teaching: 0 });
}

async function refreshPanels() {
  const shows = [showTasks, showMemories, showBlackboard];
  if (Date.now() > page.teaching + TEACHING_MS) {
    shows.push(showAgent, showTeaching);
    page.teaching = Date.now();
  }
  if (!page.hasTurns) shows.push(() => showStoredTurns().then(() => (page.hasTurns = true)));
  page.panels = Date.now();
  const errors = (await Promise.allSettled(shows.map((show) => show()))).map(({ reason }) => reason).filter(Boolean);
  if (errors.length) page.teaching = 0;
  if (errors.some(wasDropped) || !page.isKnown) return;
  showTrouble(errors[0]?.message);
  document.body.dataset.connected = who.user;
}

async function identify() {
  const { user } = await get("identity", { user: "" });
  if (user) find("#user").value = who.user = user;
  find("#user").disabled = Boolean(user);
  who.mayTeach = !user;
  document.body.toggleAttribute("data-teaches", who.mayTeach);
  find("#token-field").hidden = true;
  find("#sign-out").hidden = !who.token;
  page.isKnown = true;
}

async function look() {
  if (!page.isKnown) await identify();
  const live = await get("live");
  const isErased = page.epoch && live.epoch !== page.epoch;
  if (isErased || (page.looked && Date.now() > page.looked + MISSED_MS)) clearPage({ keepUnsent: true });
  Object.assign(page, { epoch: live.epoch, looked: Date.now() });
  showHealth(live.health);
  showOpenTurns(live);
  const { state, gesture, gaze, expression } = live.behaviour ?? {};
  find("#body-state").textContent = `body: ${[state, gesture, gaze, expression].filter(Boolean).join(", ")}`;
  find("#body-state").hidden = !state;
  // Not awaited: a node that is down must not hold up the news that it is.
  showLiveTurns(live.turns);
  if (!document.hidden && Date.now() > page.panels + PANELS_MS) {
    refreshing ??= refreshPanels().finally(() => (refreshing = null));
  }
}

function refuse() {
  discardRecording();
  clearPage();
  Object.assign(page, { isKnown: false, isRefused: true });
  draw(find("#welcome .rows"), []);
  draw(find("#health .rows"), []);
  find("#welcome").hidden = find("#sign-out").hidden = find("#body-state").hidden = true;
  find("#token-field").hidden = find("#user").disabled = false;
  showState("signed out", "wait");
  showTrouble(who.token ? "This token was not accepted." : "This gateway needs a token. Enter one above.");
}

function fail(error) {
  if (wasDropped(error)) return;
  delete document.body.dataset.connected;
  if (error.code === 401) return refuse();
  showUnreachable();
  showTrouble(error.message);
}

function chooseIdentity() {
  for (const field of FIELDS) {
    who[field] = find(`#${field}`).value.trim() || (field === "token" ? "" : "default");
    find(`#${field}`).value = who[field];
    sessionStorage.setItem(field, who[field]);
    if (field !== "token") localStorage.setItem(field, who[field]); // for a new tab
  }
  discardRecording();
  fallSilent();
  clearPage();
  delete document.body.dataset.connected;
  Object.assign(page, { isKnown: false, isRefused: false, epoch: "", looked: 0 });
  wake();
}

function signOut() {
  for (const field of FIELDS) find(`#${field}`).value = "";
  find("#search").value = find("#text").value = "";
  find("#problems").replaceChildren();
  chooseIdentity();
}

async function submit(event) {
  event.preventDefault();
  const input = find("#text");
  const text = input.value.trim();
  if (!text) return;
  if (page.isRefused) return showProblem(new Error("Enter a token first. Your message was not sent."));
  input.value = "";
  fallSilent();
  if (!find("#try").checked) return say(text);
  await tryOut(text).catch((error) => {
    input.value ||= text;
    showProblem(error);
  });
}

function showMode() {
  const isTrying = find("#try").checked;
  sessionStorage.setItem("try", isTrying);
  find("#composer .primary").textContent = isTrying ? "Try" : "Send";
}

const acting = (act) => () => act().catch(showProblem);
find("#who").onchange = chooseIdentity;
find("#who").onsubmit = (event) => event.preventDefault();
find("#sign-out").onclick = signOut;
find("#composer").onsubmit = submit;
find("#try").onchange = showMode;
find("#stop").onclick = () => {
  fallSilent();
  stop().catch(showProblem);
};
find("#earlier").onclick = acting(showStoredTurns);
find("#reload").onclick = acting(reload);
find("#search").oninput = acting(showMemories);
find("#more").onclick = acting(showMoreMemories);
find("nav").onclick = ({ target }) => {
  if (!target.dataset.view) return;
  document.body.dataset.view = target.dataset.view;
  for (const tab of find("nav").children) tab.ariaCurrent = String(tab === target);
};
addEventListener("changed", () => {
  page.panels = page.teaching = 0;
  wake();
});
document.onvisibilitychange = () => wake();

for (const field of FIELDS) find(`#${field}`).value = sessionStorage.getItem(field) ?? localStorage.getItem(field) ?? "";
find("#try").checked = sessionStorage.getItem("try") === "true";
showMode();
chooseIdentity();
for (;;) {
  const woken = new Promise((resolve) => (wake = resolve));
  if (!page.isRefused) await look().catch(fail);
  await Promise.race([woken, pause(isWaiting() ? BUSY_MS : IDLE_MS)]);
}
