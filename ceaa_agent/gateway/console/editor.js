// Correcting one sentence: its route, and the words of each value.

import { call, get } from "./api.js";
import { attempt, button, dropProblem, find, make, showProblem, tag } from "./dom.js";
import { allRoutes } from "./format.js";

const KINDS = {
  chat: "small talk",
  remember: "something to remember",
  recall: "a question to memory",
  forget: "a request to forget",
  unserved: "a request that no route serves",
};
// As the agent cuts words: each character of a script without spaces is one.
const UNSPACED = "\\p{sc=Han}\\p{sc=Hiragana}\\p{sc=Katakana}\\p{sc=Hangul}\\p{sc=Thai}\\p{sc=Lao}\\p{sc=Khmer}\\p{sc=Myanmar}";
const WORD = new RegExp(`[${UNSPACED}]|(?:(?![${UNSPACED}])[\\p{L}\\p{N}\\p{M}])+|\\S`, "gu");
const EFFECTS = { fixed: "good", broke: "bad", changed: "wait" };
const dialog = find("#editor");
let edited = null;

export const closeEditor = () => dialog.close();

// Something was forgotten: perhaps this very turn, or one of the examples that the outcome quotes.
export function doubtEditor() {
  if (edited) edited.isDoubted = Boolean(edited.source.turn_id);
  find("#outcome .rows")?.remove();
}

export async function closeEditorIfForgotten() {
  const mine = edited;
  if (!mine?.isDoubted) return;
  const { traces } = await get("traces", mine.source);
  mine.isDoubted = false;
  if (traces.length || mine !== edited) return;
  closeEditor();
  showProblem(new Error("The turn that you were correcting has been forgotten."), "Correct");
}

function wordsOf(text, offset, values) {
  return [...text.matchAll(WORD)].map((found) => {
    const start = Array.from(text.slice(0, found.index)).length;
    const slot = values.find((value) => value.start <= start + offset && start + offset < value.end)?.slot;
    return { text: found[0], start, end: start + Array.from(found[0]).length, slot };
  });
}

const chosenLabel = () => JSON.parse(find("#label").value);
const slotsNow = () => Object.keys(allRoutes().find(({ name }) => name === chosenLabel().route)?.slots ?? {});

// Neighbours of one slot are one value.
function values() {
  const found = [];
  edited.words.forEach(({ slot, start, end }, index) => {
    if (!slotsNow().includes(slot)) return;
    if (edited.words[index - 1]?.slot === slot) found.at(-1).end = end;
    else found.push({ slot, start, end });
  });
  return found;
}

function toggle(label, pressed, act) {
  const element = button(label, () => {
    const place = [...dialog.querySelectorAll("button")].indexOf(element);
    act();
    redraw();
    dialog.querySelectorAll("button")[place].focus();
  });
  element.ariaPressed = String(pressed);
  return element;
}

function redraw() {
  const slots = slotsNow();
  find("#outcome").replaceChildren();
  if (!slots.includes(edited.slot)) edited.slot = slots[0];
  find("#hint").hidden = !slots.length;
  find("#slots").replaceChildren(...slots.map((slot) => toggle(slot, slot === edited.slot, () => (edited.slot = slot))));
  const parts = edited.words.flatMap((word, index) => {
    const isValue = slots.includes(word.slot);
    const element = toggle(word.text, isValue, () => (word.slot = word.slot === edited.slot ? undefined : edited.slot));
    element.disabled = !slots.length;
    const next = edited.words[index + 1];
    return [element, isValue && next?.slot !== word.slot ? make("sub", word.slot) : "", next?.start > word.end ? " " : ""];
  });
  find("#words").replaceChildren(...parts);
}

export function effects(done, { changes }) {
  const count = (effect) => changes.filter((change) => change.effect === effect).length;
  const told = changes.length
    ? `Among its other examples, that fixed ${count("fixed")}, broke ${count("broke")} and changed ${count("changed")}.`
    : "Its other examples are read as before.";
  const row = ({ effect, route, before, after }) =>
    make(
      "div.row",
      make("div.line", tag(effect, EFFECTS[effect]), make("span.note", `an example of ${route}`)),
      make("p.note", `was ${before}`),
      make("p", `now ${after}`),
    );
  return make("div.effects", make("p", `${done} ${told}`), changes.length && make("div.rows", changes.map(row)));
}

function setSaved(isSaved) {
  find("#editing").inert = find("#save").hidden = isSaved;
}

async function save() {
  const mine = edited;
  const body = { text: mine.text, ...chosenLabel(), values: values(), ...mine.source };
  setSaved(true);
  find("#outcome").replaceChildren(make("p", "Learning…"));
  try {
    const taught = await call("POST", "corrections", { body, patient: true });
    find("#effects").replaceChildren(effects("Learned.", taught));
    if (mine === edited) find("#outcome").replaceChildren(effects("Learned.", taught));
  } catch (error) {
    if (mine !== edited) throw error;
    setSaved(false);
    find("#outcome").replaceChildren(make("p.failed", error.message));
  }
  dispatchEvent(new Event("changed"));
}

function open(sentence, step, source) {
  const text = Array.from(sentence).slice(step.start, step.end).join("");
  edited = { text, source, words: wordsOf(text, step.start, step.values) };
  const routes = allRoutes();
  const option = (label, value) => new Option(label, JSON.stringify(value));
  find("#label").replaceChildren(
    ...routes.map(({ name, description }) => option(`${name}: ${description}`, { route: name })),
    ...Object.entries(KINDS).map(([kind, meaning]) => option(`no route: ${meaning}`, { kind })),
  );
  const isRoute = routes.some(({ name }) => name === step.route);
  const kind = step.kind in KINDS ? step.kind : step.kind === "request" ? "unserved" : "chat";
  find("#label").value = JSON.stringify(isRoute ? { route: step.route } : { kind });
  setSaved(false);
  dropProblem("Correct");
  redraw();
  dialog.showModal();
}

// `source` names the user and the turn, so that forgetting reaches the correction.
export const correctButton = (sentence, source) => (step, label = "Correct") =>
  button(label, () => open(sentence, step, source), "button.for-teachers");

find("#label").onchange = redraw;
find("#close").onclick = closeEditor;
find("#save").onclick = () => attempt("Save", save);
dialog.onclose = () => {
  if (dialog.open) return;
  edited = null;
  for (const part of ["#words", "#outcome"]) find(part).replaceChildren();
};
