// Every string enters the page here, as a text node, so none is ever read as markup.

import { wasDropped } from "./api.js";

export const find = (selector) => document.querySelector(selector);

export function make(kind, ...children) {
  const [tagName, ...classes] = kind.split(".");
  const element = document.createElement(tagName);
  element.classList.add(...classes);
  element.append(...children.flat().filter(Boolean));
  return element;
}

export function tag(text, tone = "") {
  const element = make("span.tag", text.replaceAll("_", " "));
  element.dataset.tone = tone;
  return element;
}

const OUTAGE_SHOWN_MS = 5000; // long enough to be read
const problems = new Map(); // by what was attempted

export function dropProblems(isMeant) {
  for (const [attempt, problem] of problems) {
    if (!isMeant({ attempt, ...problem })) continue;
    problem.row.remove();
    problems.delete(attempt);
  }
}

export const dropProblem = (meant) => dropProblems(({ attempt }) => attempt === meant);

export function dropSolvedProblems(isHealthy) {
  dropProblems(({ error, at }) => error.isOver?.() || (error.isOutage && isHealthy && Date.now() > at + OUTAGE_SHOWN_MS));
}

// It stays until it is dismissed, the same is attempted again, or its cause has gone.
export function showProblem(error, attempt = error.message) {
  if (wasDropped(error)) return;
  dropProblem(attempt);
  const dismiss = Object.assign(make("button", "Dismiss"), { onclick: () => dropProblem(attempt) });
  const row = make("div.line", make("p.wide", error.message), dismiss);
  problems.set(attempt, { row, error, at: Date.now() });
  find("#problems").append(row);
}

export async function attempt(name, act) {
  // That the body may be moving stays true until it has stopped.
  dropProblems((problem) => problem.attempt === name && !problem.error.isOver);
  try {
    await act();
  } catch (error) {
    showProblem(error, name);
  }
}

export function button(label, act, kind = "button") {
  const element = make(kind, label);
  element.type = "button";
  element.onclick = async () => {
    element.disabled = true;
    await attempt(label, act);
    element.disabled = false;
  };
  return element;
}

const drawn = new WeakMap();
let style = 0;

// For when rows would look different although their items are the same.
export const redrawAll = () => (style += 1);

// Unchanged rows stay, so that polling keeps the focus, the selection and what is unfolded.
export function draw(container, items, row) {
  const before = drawn.get(container) ?? new Map();
  const after = new Map();
  for (const item of items) {
    const key = JSON.stringify([style, item]);
    after.set(key, before.get(key) ?? row(item));
  }
  drawn.set(container, after);
  for (const [key, element] of before) if (!after.has(key)) element.remove();
  [...after.values()].forEach((element, index) => {
    const there = container.children[index] ?? null;
    if (there !== element) container.insertBefore(element, there);
  });
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
