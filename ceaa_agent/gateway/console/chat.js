// The conversation: stored turns, those under way from any client, and what could not be sent.

import { call, get, newId, notSent, who } from "./api.js";
import { button, draw, find, make, tag } from "./dom.js";
import { correctButton } from "./editor.js";
import { reading, summary, timing } from "./explain.js";
import { allRoutes, deviceTime, pairs, percent, slotPairs } from "./format.js";

const [PAGE, NEWEST] = [30, 5];
const TRACE_TRIES = 8; // a trace is stored a moment after its reply, or never
const scroller = find("#scroller");
const watchers = new Map();
let turns = new Map(); // by request id or else turn id
let oldest = "";
let openAnywhere = []; // also what this chat does not show

const keyOf = ({ request_id, turn_id }) => request_id || turn_id;
const changed = () => dispatchEvent(new Event("changed"));
const isHere = ({ user, session }) => user === who.user && session === who.session;
export const isWaiting = () => watchers.size > 0 || [...turns.values()].some((turn) => turn.isOpen || turn.tries);

// Follows the end of the log, unless the reader has scrolled away from it.
export function following(change) {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  change();
  if (atEnd && turns.size) scroller.scrollTop = scroller.scrollHeight;
}

// Without a request id, it stops every open turn of the conversation.
export function stopTurns({ user, session, request_id = "" }) {
  const isMeant = (turn) => turn.user === user && turn.session === session && ["", keyOf(turn)].includes(request_id);
  const isOver = () => !openAnywhere.some(isMeant);
  return call("POST", "turns/cancel", { body: { user, session, request_id } }).catch(notSent("Stop", isOver));
}

function answerOf({ key, user, session, began, isOpen, reply, trace, unsent }) {
  if (unsent) {
    const discard = () => turns.delete(key) && show();
    const buttons = [button("Send again", () => post(key)), button("Discard", discard)];
    return [make("div.line", make("p.failed.wide", `Not sent. ${unsent}`), buttons)];
  }
  if (!reply) {
    const mayStop = isOpen && (who.mayTeach || user === who.user);
    const stop = mayStop && button("Stop this", () => stopTurns({ user, session, request_id: key }));
    return [make("p.text"), make("div.line", make("p.note.wide.progress"), stop)];
  }
  const source = { user: reply.user, turn_id: reply.turn_id };
  const read = trace?.text && reading(trace.text, trace.reading, correctButton(trace.text, source));
  return [make("p.text", reply.text), summary(reply, began), read, trace && timing(trace)];
}

function trialOf({ said, trial }) {
  const decided = `${percent(trial.confidence)} by ${trial.decided_by}`;
  return [
    make("div.line", tag(trial.label, "route"), tag("not run"), make("span.note", decided)),
    trial.steps.map((step) => make("p.note", [slotPairs(step.route, step.slots), pairs(step.notes), step.when].filter(Boolean).join(" · "))),
    trial.doubts.length && make("p", `It would ask first. ${trial.doubts.join(" ")}`),
    trial.refusal && make("p", trial.refusal),
    allRoutes()
      .filter(({ name, extras }) => extras?.refusal && trial.steps.some((step) => step.route === name))
      .map(({ extras }) => make("p", extras.refusal)),
    reading(said, trial.reading, correctButton(said, { user: who.user })),
  ];
}

function turnRow(turn) {
  const answer = make("div.answer", ...(turn.trial ? trialOf(turn) : answerOf(turn)));
  answer.ariaBusy = String(Boolean(turn.isOpen));
  return make(turn.trial ? "article.turn.trial" : "article.turn", turn.said && make("p.said", turn.said), answer);
}

// In place, because a row that is drawn anew would lose a press on its Stop button.
function showProgress(row, { streamed = "", progress = "" }) {
  if (!row.querySelector(".progress")) return;
  row.querySelector(".text").textContent = streamed;
  row.querySelector(".progress").textContent = progress;
}

// A turn from the future began before the device's clock was set back.
const placeOf = ({ began }) => (began > deviceTime() + 60 ? began - 1e10 : began);

function show() {
  const shown = [...turns.values()].sort((a, b) => placeOf(a) - placeOf(b));
  following(() => {
    draw(find("#log"), shown.map(({ tries, streamed, progress, body, ...turn }) => turn), turnRow);
    shown.forEach((turn, index) => showProgress(find("#log").children[index], turn));
  });
  const open = shown.filter((turn) => turn.isOpen && isHere(turn)).length;
  find("#stop").hidden = !open;
  find("#stop").textContent = open > 1 ? `Stop all ${open}` : "Stop";
  find("#earlier").hidden = !oldest;
}

function update(key, fields) {
  turns.set(key, { key, began: deviceTime(), ...turns.get(key), ...fields });
}

// `keepTyped` is for when only the stored text must go, and not what was typed here and is nowhere else.
export function clearChat({ keepTyped = false } = {}) {
  turns = new Map([...turns].filter(([, turn]) => keepTyped && (turn.trial || turn.unsent || turn.isPosting)));
  if (!keepTyped) watchers.clear();
  oldest = "";
  show();
}

// A trace has its secrets masked. Only the page that asked for one goes on showing it.
function fromTrace(trace) {
  const key = keyOf(trace.reply);
  const { said, reply, isOwn } = turns.get(key) ?? {};
  const stored = { key, began: trace.began, trace };
  if (isOwn && reply?.turn_id) return [key, { ...stored, said, reply }];
  return [key, { ...stored, said: trace.reply.kind === "notice" ? "" : trace.text || said, reply: trace.reply }];
}

// The newest page or, once there is one, the page before the oldest.
export async function showStoredTurns() {
  const { traces } = await get("traces", { session: who.session, notices: true, limit: PAGE, before: oldest });
  const below = scroller.scrollHeight - scroller.scrollTop;
  const page = new Map(traces.toReversed().map(fromTrace));
  const hadTurns = turns.size;
  const isFirst = !oldest;
  turns = new Map([...page, ...[...turns].filter(([key]) => !page.has(key))]);
  oldest = traces.length === PAGE ? traces.at(-1).reply.turn_id : "";
  if (!hadTurns && traces.some(({ reply }) => isHere(reply) && reply.kind !== "notice")) find("#welcome").open = false;
  show();
  if (turns.size) scroller.scrollTop = scroller.scrollHeight - (isFirst ? 0 : below);
}

// A turn that a crash cut off is stored late, and its reply may have passed a gateway that was down.
export async function showMissedTurns() {
  const { traces } = await get("traces", { session: who.session, notices: true, limit: NEWEST });
  const isMissed = (known) => !known || (known.reply && !known.trace);
  for (const trace of traces.filter(({ reply }) => isMissed(turns.get(keyOf(reply))))) turns.set(...fromTrace(trace));
  show();
}

export const isShownInChat = (turn) => isHere(turn) || turn.reply?.kind === "notice";

export async function showLiveTurns(live) {
  openAnywhere = live.filter((turn) => !turn.reply);
  const here = new Map(live.filter(isShownInChat).map((turn) => [keyOf(turn), turn]));
  for (const [key, { user, session, stamp, said, streamed, progress, reply }] of here) {
    watchers.get(key)?.({ streamed, reply });
    if (reply) watchers.delete(key);
    const known = turns.get(key) ?? {};
    // A reply without a turn id is the gateway's guess, and the agent's own may follow it.
    const isNews = !known.reply || !reply || (reply.turn_id && !known.reply.turn_id);
    if (known.trace || !isNews) continue;
    const tries = reply?.turn_id && reply.user === who.user ? TRACE_TRIES : 0;
    update(key, { user, session, began: stamp, said, streamed, progress, reply, tries });
    update(key, { isOpen: !reply, isLive: true, unsent: "", isPosting: false });
    if (reply || (progress && !known.progress)) changed();
  }
  for (const [key, turn] of turns) {
    if (turn.isOpen && turn.isLive && !here.has(key)) update(key, { isOpen: false, progress: "No reply came." });
  }
  show();
  await Promise.all([...turns.values()].filter((turn) => turn.tries).map(fetchTrace));
}

async function fetchTrace(turn) {
  turn.tries -= 1;
  const found = await get("traces", { turn_id: turn.reply.turn_id }).catch(() => null);
  if (!found?.traces.length || !turns.has(turn.key)) return;
  turns.set(...fromTrace(found.traces[0]));
  show();
  changed();
}

// Calls back with each look at that turn, until it has its reply.
export function watch(request_id, callback) {
  watchers.set(request_id, callback);
  changed();
}

// The same request id each time, so that a message which did arrive is not run twice.
async function post(key) {
  update(key, { unsent: "", isOpen: true, isPosting: true });
  show();
  const outcome = await call("POST", "turns", { body: turns.get(key).body }).catch((error) => error);
  if (!turns.get(key)?.isPosting) return changed();
  const unsent = outcome.isOutage ? "The agent could not be reached at that moment." : outcome.message;
  if (outcome instanceof Error) update(key, { unsent, isOpen: false, isPosting: false });
  show();
  changed();
}

// `about` names the question, the task or the picture that is meant.
export function say(text, session = who.session, about = {}) {
  const key = newId();
  const body = { text, user: who.user, session, request_id: key, ...about, detach: true };
  if (session !== who.session) return call("POST", "turns", { body }).then(changed);
  update(key, { user: who.user, session, said: text, body, isOwn: true });
  scroller.scrollTop = scroller.scrollHeight;
  return post(key);
}

export async function tryOut(text) {
  const { user } = who;
  const trial = await call("POST", "understand", { body: { text }, patient: true });
  if (user !== who.user) return;
  update(newId(), { said: text, trial });
  show();
  scroller.scrollTop = scroller.scrollHeight;
}
