// The conversation: stored turns, those under way from any client, and what could not be sent.

import { call, get, newId, notSent, who } from "./api.js";
import { button, draw, find, make, pairs, percent, tag } from "./dom.js";
import { correctButton } from "./editor.js";
import { reading, summary, timing } from "./explain.js";

const PAGE = 30;
const TRACE_TRIES = 8; // a trace is stored a moment after its reply, or never
const scroller = find("#scroller");
const watchers = new Map();
let turns = new Map(); // by request id or else turn id, in the order shown
let oldest = "";

const keyOf = ({ request_id, turn_id }) => request_id || turn_id;
const changed = () => dispatchEvent(new Event("changed"));
export const isWaiting = () => watchers.size > 0 || [...turns.values()].some((turn) => turn.isOpen || turn.tries);

// Follows the end of the log, unless the reader has scrolled away from it.
export function following(change) {
  const atEnd = scroller.scrollHeight - scroller.scrollTop - scroller.clientHeight < 80;
  change();
  if (atEnd && turns.size) scroller.scrollTop = scroller.scrollHeight;
}

function answerOf({ key, streamed, progress, reply, trace, unsent }) {
  if (unsent) {
    const discard = () => turns.delete(key) && show();
    const buttons = [button("Send again", () => post(key)), button("Discard", discard)];
    return [make("div.line", make("p.failed.wide", `Not sent. ${unsent}`), buttons)];
  }
  if (!reply) return [make("p.text", streamed), progress && make("p.note", progress)];
  const source = { user: reply.user, turn_id: reply.turn_id };
  const read = trace && reading(trace.text, trace.reading, correctButton(trace.text, source));
  return [make("p.text", reply.text), summary(reply), read, trace && timing(trace)];
}

function trialOf({ said, trial }) {
  const decided = `${percent(trial.confidence)} by ${trial.decided_by}`;
  return [
    make("div.line", tag(trial.label, "route"), tag("not run"), make("span.note", decided)),
    trial.steps.map((step) => make("p.note", [pairs(step.slots), pairs(step.notes), step.when].filter(Boolean).join(" · "))),
    trial.doubts.length && make("p", `It would ask first. ${trial.doubts.join(" ")}`),
    trial.refusal && make("p", trial.refusal),
    reading(said, trial.reading, correctButton(said, { user: who.user })),
  ];
}

function turnRow(turn) {
  const answer = make("div.answer", ...(turn.trial ? trialOf(turn) : answerOf(turn)));
  answer.ariaBusy = String(Boolean(turn.isOpen));
  return make(turn.trial ? "article.turn.trial" : "article.turn", turn.said && make("p.said", turn.said), answer);
}

function show() {
  const shown = [...turns.values()].map(({ tries, ...turn }) => turn);
  following(() => draw(find("#log"), shown, turnRow));
  find("#stop").hidden = !shown.some((turn) => turn.isOpen);
  find("#earlier").hidden = !oldest;
}

function update(key, fields) {
  turns.set(key, { key, ...turns.get(key), ...fields });
}

// `keepUnsent` is for when only the stored text must go, and not the user.
export function clearChat({ keepUnsent = false } = {}) {
  turns = new Map([...turns].filter(([, turn]) => keepUnsent && (turn.unsent || turn.isPosting)));
  if (!keepUnsent) watchers.clear();
  oldest = "";
  show();
}

// A trace has its secrets masked. Only the page that asked for one goes on showing it.
function fromTrace(trace) {
  const key = keyOf(trace.reply);
  const { said, reply, isOwn } = turns.get(key) ?? {};
  if (isOwn && reply) return [key, { key, said, reply, trace }];
  return [key, { key, said: trace.reply.kind === "notice" ? "" : trace.text, reply: trace.reply, trace }];
}

// The newest page or, once there is one, the page before the oldest.
export async function showStoredTurns() {
  const { traces } = await get("traces", { session: who.session, limit: PAGE, before: oldest });
  const below = scroller.scrollHeight - scroller.scrollTop;
  const page = new Map(traces.toReversed().map(fromTrace));
  const hadTurns = turns.size;
  const isFirst = !oldest;
  turns = new Map([...page, ...[...turns].filter(([key]) => !page.has(key))]);
  oldest = traces.length === PAGE ? traces.at(-1).reply.turn_id : "";
  if (!hadTurns && traces.length) find("#welcome").open = false;
  show();
  if (turns.size) scroller.scrollTop = scroller.scrollHeight - (isFirst ? 0 : below);
}

export const isShownInChat = (turn) =>
  (turn.user === who.user && turn.session === who.session) || turn.reply?.kind === "notice";

export async function showLiveTurns(live) {
  const here = new Map(live.filter(isShownInChat).map((turn) => [keyOf(turn), turn]));
  for (const [key, { said, streamed, progress, reply }] of here) {
    watchers.get(key)?.({ streamed, reply });
    if (reply) watchers.delete(key);
    if (turns.get(key)?.reply && (reply || turns.get(key).trace)) continue;
    const tries = reply?.turn_id && reply.user === who.user ? TRACE_TRIES : 0;
    update(key, { said, streamed, progress, reply, tries, isOpen: !reply, isLive: true, unsent: "", isPosting: false });
    if (reply) changed();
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
  if (outcome instanceof Error) update(key, { unsent: outcome.message, isOpen: false, isPosting: false });
  show();
  changed();
}

export function say(text, session = who.session, question_id = "") {
  const key = newId();
  const body = { text, user: who.user, session, request_id: key, question_id, detach: true };
  if (session !== who.session) return call("POST", "turns", { body }).then(changed);
  update(key, { said: text, body, isOwn: true });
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

export const stop = () => call("POST", "turns/cancel", { body: { session: who.session } }).catch(notSent("Stop"));
