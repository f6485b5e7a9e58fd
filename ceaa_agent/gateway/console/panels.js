// The task, the approvals, the blackboard and the nodes.

import { get } from "./api.js";
import { following, say } from "./chat.js";
import { button, draw, find, make, pairs, tag } from "./dom.js";

const ENDED = ["done", "failed", "cancelled"];
const TONES = { done: "good", ok: "good", failed: "bad", error: "bad", stale: "bad", cancelled: "" };
const FOLDERS = /\B\/\S+\//g; // of a path, which would fill the panel
const state = (name) => tag(name, TONES[name] ?? "wait");

function stepRow(step) {
  const slots = [...step.facts, ...step.hypotheses].map((slot) => [slot.name, slot.text]);
  return make(
    "li",
    make("div.line", make("b", step.route || step.text), state(step.state)),
    make("p.note", pairs(Object.fromEntries(slots))),
    step.result && make("p.note", step.result),
  );
}

function taskRow(task) {
  return make(
    "div.row",
    make("div.line", make("p.wide", task.goal), state(task.state)),
    make("ol.history", task.steps.map(stepRow)),
    !ENDED.includes(task.state) && make("p.note", task.next_action),
    task.errors.map((error) => make("p.failed", error)),
  );
}

function approvalRow(task) {
  // Hidden at once, so that a second click cannot answer the next question.
  const answer = (word) => async () => {
    row.hidden = true;
    await say(word, task.session, task.extras.question_id);
    row.hidden = false;
  };
  const row = make(
    "div.approval.line",
    make("p.wide", task.next_action),
    button("Approve", answer("yes"), "button.primary"),
    button("Decline", answer("no")),
  );
  return row;
}

export async function showTasks() {
  const { tasks } = await get("tasks");
  const unfinished = tasks.filter((task) => !ENDED.includes(task.state));
  draw(find("#tasks .rows"), unfinished.length ? unfinished : tasks.slice(0, 1), taskRow);
  const proposals = tasks.filter((task) => task.state === "needs_confirmation");
  following(() => draw(find("#approvals"), proposals, approvalRow));
}

export async function showBlackboard() {
  const { observations } = await get("blackboard");
  draw(find("#blackboard .rows"), observations, (seen) =>
    make(
      "div.row.line",
      make("b", seen.entity),
      tag(seen.type),
      seen.user && tag("private"),
      make("span.note", pairs(seen.attributes)),
    ),
  );
}

export async function showHealth() {
  const { nodes } = await get("health");
  draw(find("#health .rows"), Object.entries(nodes), ([name, node]) =>
    make(
      "div.row",
      make("div.line", make("b.wide", name), make("span.note", node.message), state(node.level)),
      make("p.note", pairs(node.values).replace(FOLDERS, "…/")),
    ),
  );
}
