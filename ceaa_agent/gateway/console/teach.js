// The agent's routes, the turns to review, and the corrections.

import { call, get, who } from "./api.js";
import { tryOut } from "./chat.js";
import { button, draw, find, make, redrawAll, tag } from "./dom.js";
import { correctButton, effects } from "./editor.js";
import { reading } from "./explain.js";
import { allRoutes, setRoutes } from "./format.js";

const TO_REVIEW = 30;

// It only fills the input, since an example may move a robot.
function exampleButton(text) {
  const use = () => {
    if (find("#try").checked) return tryOut(text);
    find("#text").value = text;
    find("#text").focus();
  };
  return button(text, use, "button.example");
}

const routeRow = ({ name, description, examples }) =>
  make("div.row", make("p", make("b", name), " ", make("span.note", description)), make("div.line", examples.map(exampleButton)));

const counted = ({ length }) => (length === 1 ? "one route" : `${length || "no"} routes`);

export async function showAgent() {
  const { name, routes } = await get("agent");
  const slotsOf = (all) => JSON.stringify(all.map(({ slots, extras }) => [slots, extras?.units]));
  if (slotsOf(routes) !== slotsOf(allRoutes())) redrawAll(); // values are shown with their units
  setRoutes(routes);
  find("#name").textContent = name;
  document.title = `${name} · CEAA console`;
  find("#welcome").hidden = false;
  const refused = routes.filter(({ extras }) => extras?.refusal);
  const offered = routes.filter((route) => !refused.includes(route));
  const offer = refused.length ? `${counted(offered)} for ${who.user}` : counted(offered);
  find("#welcome summary").textContent = `${name} has ${offer}, and can remember and chat`;
  draw(find("#welcome .rows"), offered, routeRow);
  const names = refused.map((route) => route.name).join(", ");
  find("#refused").textContent = names && `To ask for ${names}, ${who.user} needs a role in the agent file.`;
}

async function change(done, method, path, body) {
  find("#effects").replaceChildren(make("p.note", "Learning…"));
  try {
    find("#effects").replaceChildren(effects(done, await call(method, path, { body, patient: true })));
  } catch (error) {
    find("#effects").replaceChildren();
    throw error;
  } finally {
    dispatchEvent(new Event("changed"));
  }
}

export const reload = () => change("Reloaded.", "POST", "agent/reload");

const correctionRow = ({ id, text, example, route, kind, user, turn_id }) =>
  make(
    "div.row",
    make("p", example || text),
    make(
      "div.line",
      tag(route || kind, "route"),
      make("span.note.wide", example ? "" : `taught by ${user}, and holds only for them`),
      !example && button("Accept", () => change("Accepted.", "POST", "corrections", { text, route, user, turn_id })),
      button("Remove", () => change("Removed.", "DELETE", `corrections/${encodeURIComponent(id)}`), "button.danger"),
    ),
  );

function reviewRow({ text, reading: read, extras, reply }) {
  const correct = correctButton(text, { user: reply.user, turn_id: reply.turn_id });
  return make(
    "div.row",
    make("div.line", tag(extras.trouble, "wait"), make("span.note.wide", reply.user)),
    !read.steps.length && make("p", text),
    reading(text, read, correct),
  );
}

export async function showTeaching() {
  const { corrections } = who.mayTeach ? await get("corrections") : { corrections: [] };
  draw(find("#corrections"), corrections.toReversed(), correctionRow);
  find("#keeping").hidden = !corrections.some(({ example }) => example);
  const { traces } = await get("traces", { trouble: true, limit: 2 * TO_REVIEW, user: who.mayTeach ? "" : who.user });
  const done = new Set(corrections.filter(({ example }) => example).flatMap(({ turn_id, text }) => [turn_id, text]));
  const open = traces.filter(({ text, reply }) => !done.has(reply.turn_id) && !done.has(text) && done.add(text));
  draw(find("#review"), open.slice(0, TO_REVIEW), reviewRow);
}
