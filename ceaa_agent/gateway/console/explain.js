// How a turn was answered: its route, evidence and time.

import { make, milliseconds, pairs, tag } from "./dom.js";

const TONES = { ok: "good", rejected: "bad", failed: "bad", unavailable: "bad" };

export function summary(reply) {
  const decided = reply.decided_by && `${Math.round(reply.confidence * 100)}% by ${reply.decided_by}`;
  return make(
    "div.summary",
    make(
      "div.line",
      tag(reply.route || reply.kind, "route"),
      tag(reply.status, TONES[reply.status] ?? "wait"),
      make("span.note", [decided, milliseconds(reply.latency_ms)].filter(Boolean).join(" · ")),
    ),
    Object.keys(reply.slots).length && make("p.note", pairs(reply.slots)),
    reply.evidence.map((memory) =>
      make("blockquote.evidence", memory.text, make("span.note", ` version ${memory.version}`)),
    ),
    reply.attachments.map((item) => make("p.note", `${item.uri} ${item.media_type}`)),
  );
}

function swatch(stage, kind) {
  const element = make(kind);
  element.dataset.stage = stage;
  return element;
}

function stepRow(step) {
  return make(
    "li",
    swatch(step.stage, "i.dot"),
    make("b", step.name),
    ` ${milliseconds(step.duration_ms)}`,
    step.output && make("p", step.output),
    step.failed_checks.map((check) => make("p.failed", check)),
  );
}

export function timing(trace) {
  const stages = Object.entries(trace.time_by_stage).filter(([, ms]) => ms > 0);
  if (!stages.length) return "";
  const total = stages.reduce((sum, [, ms]) => sum + ms, 0);
  const parts = stages.map(([stage, ms]) => {
    const part = swatch(stage, "span");
    part.style.flexGrow = (100 * ms) / total;
    part.title = `${stage} ${milliseconds(ms)}`;
    return part;
  });
  const legend = stages
    .filter(([, ms]) => ms >= total / 50)
    .map(([stage, ms]) => make("span", swatch(stage, "i.dot"), `${stage} ${milliseconds(ms)}`));
  return make(
    "details.timing.note",
    make("summary", make("div.bar", parts), make("div.line", legend, make("u", "steps"))),
    make("ol", trace.steps.map(stepRow)),
  );
}
