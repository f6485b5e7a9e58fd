// Wires the page, and keeps it current.

import { dropAnswers, get, wasDropped, who } from "./api.js";
import { showCamera, takePicture } from "./camera.js";
import { clearChat, isWaiting, say, showLiveTurns, showMissedTurns, showStoredTurns, stopTurns, tryOut } from "./chat.js";
import { attempt, draw, dropProblems, dropSolvedProblems, find, pause } from "./dom.js";
import { closeEditor, closeEditorIfForgotten, doubtEditor } from "./editor.js";
import { pairs, setClock } from "./format.js";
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

// This one tells how things are now, unlike a problem, which tells of something that was attempted.
function showTrouble(text) {
  find("#trouble").hidden = !text;
  find("#trouble").textContent = text ?? "";
}

function clearPage({ keepTyped = false } = {}) {
  dropAnswers();
  if (keepTyped) doubtEditor();
  else closeEditor();
  clearChat({ keepTyped });
  clearTasks();
  for (const list of document.querySelectorAll("aside .rows, #approvals, #maps")) draw(list, []);
  find("#effects").replaceChildren();
  Object.assign(page, { hasTurns: false, panels: 0, teaching: 0 });
}

async function refreshPanels() {
  const shows = [showTasks, showMemories, showBlackboard, showCamera, closeEditorIfForgotten];
  if (Date.now() > page.teaching + TEACHING_MS) {
    shows.push(showAgent, showTeaching);
    if (page.hasTurns) shows.push(showMissedTurns);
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
  if (isErased || (page.looked && Date.now() > page.looked + MISSED_MS)) clearPage({ keepTyped: true });
  Object.assign(page, { epoch: live.epoch, looked: Date.now() });
  setClock(live);
  showHealth(live.health);
  showOpenTurns(live);
  const { state, gesture, gaze, expression } = live.behaviour ?? {};
  const parts = Object.entries({ body: state, gesture, gaze, expression }).filter(([, value]) => value);
  find("#body-state").textContent = pairs(Object.fromEntries(parts));
  find("#body-state").hidden = !state;
  // Not awaited: a node that is down must not hold up the news that it is.
  showLiveTurns(live.turns);
  dropSolvedProblems(Object.values(live.health.nodes).every(({ level }) => ["ok", "warning"].includes(level)));
  if (!document.hidden && Date.now() > page.panels + PANELS_MS) {
    refreshing ??= refreshPanels().finally(() => (refreshing = null));
  }
}

function refuse(error) {
  discardRecording();
  find("#camera").hidden = true;
  clearPage();
  Object.assign(page, { isKnown: false, isRefused: true });
  draw(find("#welcome .rows"), []);
  draw(find("#health .rows"), []);
  find("#welcome").hidden = find("#sign-out").hidden = find("#body-state").hidden = true;
  find("#token-field").hidden = find("#user").disabled = false;
  showState("signed out", "wait");
  if (error.isExplained) showTrouble(error.message);
  else showTrouble(who.token ? "This token was not accepted." : "This gateway needs a token. Enter one above.");
}

function fail(error) {
  if (wasDropped(error)) return;
  delete document.body.dataset.connected;
  if (error.code === 401) return refuse(error);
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
  takePicture();
  find("#camera").hidden = true;
  fallSilent();
  clearPage();
  dropProblems(({ error }) => !error.isOver);
  delete document.body.dataset.connected;
  Object.assign(page, { isKnown: false, isRefused: false, epoch: "", looked: 0 });
  wake();
}

function signOut() {
  for (const field of FIELDS) find(`#${field}`).value = "";
  find("#search").value = find("#text").value = "";
  dropProblems(() => true);
  chooseIdentity();
}

async function submit() {
  const input = find("#text");
  const text = input.value.trim();
  if (!text) return;
  if (page.isRefused) throw new Error("Enter a token first. Your message was not sent.");
  input.value = "";
  fallSilent();
  if (!find("#try").checked) return say(text, who.session, { image: takePicture() });
  await tryOut(text).catch((error) => {
    input.value ||= text;
    throw error;
  });
}

function showMode() {
  const isTrying = find("#try").checked;
  sessionStorage.setItem("try", isTrying);
  find("#composer .primary").textContent = isTrying ? "Try" : "Send";
}

const acting = (act) => () => attempt(act.name, act);
find("#who").onchange = chooseIdentity;
find("#who").onsubmit = (event) => event.preventDefault();
find("#sign-out").onclick = signOut;
find("#composer").onsubmit = (event) => {
  event.preventDefault();
  attempt("Send", submit);
};
find("#try").onchange = showMode;
find("#stop").onclick = () => {
  fallSilent();
  attempt("Stop", () => stopTurns({ user: who.user, session: who.session }));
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
