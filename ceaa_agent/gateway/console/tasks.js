// What is under way for anyone, the schedule, the user's latest tasks, and approvals.

import { call, get, notSent, who } from "./api.js";
import { following, isShownInChat, say, stopTurns } from "./chat.js";
import { button, draw, find, make, tag } from "./dom.js";
import { slotPairs, when } from "./format.js";

const ENDED = ["done", "failed", "cancelled"];
const TONES = { done: "good", failed: "bad", cancelled: "", stopped: "", not_done: "" };
const LATEST = 3;
const PROPOSAL_STANDS_S = 1800;
const state = (name) => tag(name, TONES[name] ?? "wait");
let queued = [];
let openTurns = [];
let agentTime = 0;
let unended = [];

function cancelButton({ id, user, session }, label = "Cancel") {
  return button(label, async () => {
    const reply = await call("POST", `tasks/${encodeURIComponent(id)}/cancel`, {
      body: { user, session, by: who.user },
    }).catch(notSent("Cancel", () => !unended.includes(id)));
    dispatchEvent(new Event("changed"));
    if (reply.status !== "cancelled") throw new Error(reply.text);
  });
}

// A step is stored as pending until it succeeds, whatever has become of its task.
function stateOf(step, task) {
  const isAtRest = ENDED.includes(task.state) || task.state === "interrupted";
  if (!isAtRest || step.state !== "pending") return step.state;
  return task.state === "failed" && step.attempts ? "failed" : "not_done";
}

function stepRow(step, task) {
  const valueOf = ({ type, number, text }) => (["number", "duration"].includes(type) ? number : text);
  const slots = [...step.facts, ...step.hypotheses].map((slot) => [slot.name, valueOf(slot)]);
  return make(
    "li",
    make("div.line", make("b", step.route || step.text), state(stateOf(step, task))),
    make("p.note", slotPairs(step.route, Object.fromEntries(slots))),
    step.result && make("p.note", step.result),
  );
}

function startOf(task) {
  const { due, repeat, check } = JSON.parse(task.steps.find((step) => step.state === "pending")?.extras.proviso ?? "{}");
  return [due && when(due), repeat && "repeats", check && "on a condition"].filter(Boolean).join(" · ");
}

const resumeButton = (label, { id }) =>
  button(label, () => say("Carry on.", who.session, { resume_task: id }), "button.primary");

function taskRow(task) {
  const isScheduled = "scheduled" in task.extras;
  const shown = isScheduled ? "scheduled" : ({ suspended: "waiting", interrupted: "stopped" }[task.state] ?? task.state);
  const isOpen = !ENDED.includes(task.state);
  const canResume = task.state === "interrupted" && task.steps.some((step) => step.state === "pending");
  return make(
    "div.row",
    make(
      "div.line",
      make("p.wide", task.goal),
      task.user !== who.user && tag(task.user),
      state(shown),
      canResume && resumeButton("Carry on", task),
      isOpen && cancelButton(task),
    ),
    isScheduled && make("p.note", startOf(task)),
    make("ol.history", task.steps.map((step) => stepRow(step, task))),
    task.state.startsWith("needs_") && make("p.note", task.next_action),
    task.errors.map((error) => make(task.state === "done" ? "p.note" : "p.failed", error)),
  );
}

function turnRow({ said, user, session, request_id, turn_id }) {
  const stop = () => stopTurns({ user, session, request_id: request_id || turn_id });
  return make("div.row.line", make("p.wide", said), tag(`${user} / ${session}`), button("Stop", stop));
}

function approvalRow({ task, isOutdated, hasLapsed }) {
  if (isOutdated) {
    const text = make("p.wide", `Too old to answer: ${task.next_action}`);
    return make("div.approval.line", text, cancelButton(task, "Dismiss"));
  }
  if (hasLapsed) {
    const text = make("p.wide", `The time to approve has passed: ${task.next_action}`);
    return make("div.approval.line", text, resumeButton("Ask again", task), cancelButton(task, "Dismiss"));
  }
  const answer = (word) => () => say(word, task.session, { question_id: task.extras.question_id });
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

export function showOpenTurns({ turns, agent_time }) {
  agentTime = agent_time;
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
  unended = [...queued, ...own.tasks].filter((task) => !ENDED.includes(task.state)).map(({ id }) => id);
  const latest = others.filter((task, index) => index < LATEST || task.state === "interrupted");
  draw(find("#latest"), latest, taskRow);
  // Without its question's id, a yes would go to whatever was asked last.
  const proposals = own.tasks
    .filter((task) => task.state === "needs_confirmation")
    .map((task) => ({
      task,
      isOutdated: !task.extras.question_id || agentTime > task.stamp + PROPOSAL_STANDS_S,
      hasLapsed: agentTime > Number(task.extras.question_expires),
    }));
  following(() => draw(find("#approvals"), proposals, approvalRow));
}
