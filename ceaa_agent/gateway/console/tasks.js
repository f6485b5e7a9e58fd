// What is under way for anyone, the schedule, the user's latest tasks, and approvals.

import { call, get, notSent, who } from "./api.js";
import { following, isShownInChat, say } from "./chat.js";
import { button, draw, find, make, pairs, tag, when } from "./dom.js";

const ENDED = ["done", "failed", "cancelled"];
const TONES = { done: "good", failed: "bad", cancelled: "", stopped: "" };
const LATEST = 3;
const PROPOSAL_STANDS_S = 1800;
const state = (name) => tag(name, TONES[name] ?? "wait");
let queued = [];
let openTurns = [];
let deviceTime = 0;

function cancelButton({ id, user, session }, label = "Cancel") {
  return button(label, async () => {
    const reply = await call("POST", `tasks/${encodeURIComponent(id)}/cancel`, {
      body: { user, session, by: who.user },
    }).catch(notSent("Cancel"));
    dispatchEvent(new Event("changed"));
    if (reply.status !== "cancelled") throw new Error(reply.text);
  });
}

function stepRow(step) {
  const slots = [...step.facts, ...step.hypotheses].map((slot) => [slot.name, slot.text]);
  return make(
    "li",
    make("div.line", make("b", step.route || step.text), state(step.state)),
    make("p.note", pairs(Object.fromEntries(slots))),
    step.result && make("p.note", step.result),
  );
}

function startOf(task) {
  const { due, repeat, check } = JSON.parse(task.steps.find((step) => step.state === "pending")?.extras.proviso ?? "{}");
  return [due && when(due), repeat && "repeats", check && "on a condition"].filter(Boolean).join(" · ");
}

function taskRow(task) {
  const isScheduled = "scheduled" in task.extras;
  const shown = isScheduled ? "scheduled" : ({ suspended: "waiting", interrupted: "stopped" }[task.state] ?? task.state);
  const isOpen = !ENDED.includes(task.state);
  return make(
    "div.row",
    make("div.line", make("p.wide", task.goal), task.user !== who.user && tag(task.user), state(shown), isOpen && cancelButton(task)),
    isScheduled && make("p.note", startOf(task)),
    make("ol.history", task.steps.map(stepRow)),
    task.state.startsWith("needs_") && make("p.note", task.next_action),
    task.errors.map((error) => make("p.failed", error)),
  );
}

function turnRow({ said, user, session, request_id }) {
  const stop = () => call("POST", "turns/cancel", { body: { user, session, request_id } }).catch(notSent("Stop"));
  return make("div.row.line", make("p.wide", said), tag(`${user} / ${session}`), button("Stop", stop));
}

function approvalRow({ task, isOutdated }) {
  if (isOutdated) {
    const text = make("p.wide", `Too old to answer: ${task.next_action}`);
    return make("div.approval.line", text, cancelButton(task, "Dismiss"));
  }
  const answer = (word) => () => say(word, task.session, task.extras.question_id);
  return make(
    "div.approval.line",
    make("p.wide", task.next_action),
    button("Approve", answer("yes"), "button.primary"),
    button("Decline", answer("no")),
  );
}

function drawQueue() {
  const tasks = queued.filter((task) => !("scheduled" in task.extras));
  const isTask = (turn) => turn.progress && tasks.some(({ user, session }) => user === turn.user && session === turn.session);
  const turns = openTurns.filter((turn) => !isTask(turn)).map(({ streamed, progress, ...turn }) => turn);
  draw(find("#queue"), [...tasks, ...turns], (item) => (item.steps ? taskRow(item) : turnRow(item)));
}

export function showOpenTurns({ turns, time }) {
  deviceTime = time;
  openTurns = turns.filter((turn) => !turn.reply && turn.said && !isShownInChat(turn));
  drawQueue();
}

export function clearTasks() {
  [queued, openTurns] = [[], []];
}

export async function showTasks() {
  const [all, own] = await Promise.all([get("queue", { user: "" }), get("tasks")]);
  queued = all.tasks;
  drawQueue();
  draw(find("#schedule"), queued.filter((task) => "scheduled" in task.extras), taskRow);
  const others = own.tasks.filter(({ id }) => !queued.some((task) => task.id === id));
  draw(find("#latest"), others.slice(0, LATEST), taskRow);
  // Without its question's id, a yes would go to whatever was asked last.
  const proposals = own.tasks
    .filter((task) => task.state === "needs_confirmation")
    .map((task) => ({ task, isOutdated: !task.extras.question_id || deviceTime > task.stamp + PROPOSAL_STANDS_S }));
  following(() => draw(find("#approvals"), proposals, approvalRow));
}
