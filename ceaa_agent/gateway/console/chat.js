// The conversation.

import { call, events, get, who } from "./api.js";
import { find, make, pause } from "./dom.js";
import { summary, timing } from "./explain.js";

const log = find("#log");
const open = new Set();

// Follows the end of the log, unless the reader has scrolled away from it.
export function following(change) {
  const atEnd = log.scrollHeight - log.scrollTop - log.clientHeight < 80;
  change();
  if (atEnd) log.scrollTop = log.scrollHeight;
}

function addTurn(said) {
  const text = make("p.text");
  const answer = make("div.answer", text);
  const turn = make("article.turn", said && make("p.said", said), answer);
  following(() => log.append(turn));
  return { turn, answer, text };
}

function showReply({ turn, answer, text }, reply) {
  turn.dataset.id = reply.turn_id;
  text.textContent = reply.text;
  answer.replaceChildren(text, summary(reply));
}

// A trace is stored a moment after its reply.
async function finish(view, reply) {
  following(() => showReply(view, reply));
  for (const wait of [30, 150, 500, 2000]) {
    await pause(wait);
    const found = await get("traces", { turn_id: reply.turn_id, user: reply.user }).catch(() => null);
    if (found?.traces.length) return following(() => view.answer.append(timing(found.traces[0])));
  }
}

export function showNotice(reply) {
  finish(addTurn(""), reply);
}

// Also after forgetting, which erases the turns that held the memory.
export async function showStoredTurns() {
  const { user, session } = who;
  const { traces } = await get("traces", { limit: 50 });
  if (user !== who.user || session !== who.session) return;
  const running = [...open].filter((turn) => turn.user === user && turn.session === session);
  log.replaceChildren();
  for (const trace of traces.reverse().filter(({ reply }) => reply.session === session)) {
    const view = addTurn(trace.reply.kind === "notice" ? "" : trace.text);
    showReply(view, trace.reply);
    view.answer.append(timing(trace));
  }
  log.append(...running.map((turn) => turn.view.turn));
  log.scrollTop = log.scrollHeight;
}

export async function say(text, session = who.session, question_id = "") {
  // randomUUID is missing on a page served by plain HTTP to another device.
  const request_id = crypto.getRandomValues(new Uint32Array(4)).join("-");
  const view = addTurn(text);
  const turn = { user: who.user, session, request_id, view };
  log.scrollTop = log.scrollHeight;
  open.add(turn);
  find("#stop").hidden = false;
  view.answer.ariaBusy = "true";
  let reply;
  try {
    const body = { text, session, request_id, question_id, stream: true };
    for await (const [name, data] of events("POST", "turns", { body })) {
      if (name === "reply") reply = data;
      else if (data.type === "text") following(() => view.text.append(data.text));
      else following(() => view.answer.append(make("p.note", data.text)));
    }
    if (!reply) throw new Error("The connection ended before the reply.");
  } catch (error) {
    following(() => view.answer.append(make("p.failed", error.message)));
  }
  view.answer.ariaBusy = "false";
  open.delete(turn);
  find("#stop").hidden = !open.size;
  dispatchEvent(new Event("changed"));
  if (reply) await finish(view, reply);
}

export const stop = () =>
  Promise.all([...open].map(({ view, ...body }) => call("POST", "turns/cancel", { body })));
