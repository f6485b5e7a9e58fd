// How a turn was read and answered: its steps and values, runners-up, evidence and time.

import { make, tag } from "./dom.js";
import { milliseconds, percent, slotPairs, when } from "./format.js";

const TONES = { ok: "good", rejected: "bad", failed: "bad", unavailable: "bad" };

// The gateway counts in characters, and JavaScript's strings do not.
function highlighted(letters, { start, end, values }) {
  const parts = [];
  let at = start;
  for (const value of values) {
    const mark = make("mark", letters.slice(value.start, value.end).join(""), make("sub", value.slot));
    parts.push(letters.slice(at, value.start).join(""), mark);
    at = value.end;
  }
  return [...parts, letters.slice(at, end).join("")];
}

// `correct` makes the button for one step, or for the whole sentence.
export function reading(text, { steps, ranking }, correct) {
  const letters = Array.from(text);
  const whole = { start: 0, end: letters.length };
  const stepRow = (step, index) => {
    const shown = steps.length > 1 ? step : { ...step, ...whole };
    return make(
      "div.step.line",
      tag(steps.length > 1 ? `${index + 1}. ${step.route}` : step.route, "route"),
      make("p.wide", highlighted(letters, shown)),
      make("span.note", percent(step.confidence)),
      correct(shown),
    );
  };
  const leaders = ranking.filter(({ share }, index) => index < 2 || share >= 0.01);
  const shares = leaders.map(({ label, share }) => `${label.replaceAll("_", " ")} ${percent(share)}`);
  const [first] = ranking;
  const asWhole = { ...whole, values: [], ...(first?.is_route ? { route: first.label } : { kind: first?.label }) };
  return make(
    "div.reading",
    steps.map(stepRow),
    ranking.length &&
      make(
        "div.line",
        make("span.note.wide.ranking", `Router: ${shares.join(" · ")}`),
        steps.length !== 1 && correct(asWhole, steps.length ? "Correct as one" : "Correct"),
      ),
  );
}

export function summary(reply, began) {
  const decided = reply.decided_by && `${percent(reply.confidence)} by ${reply.decided_by}`;
  return make(
    "div.summary",
    make(
      "div.line",
      tag(reply.route || reply.kind, "route"),
      tag(reply.status, TONES[reply.status] ?? "wait"),
      make("span.note", [decided, reply.latency_ms && milliseconds(reply.latency_ms)].filter(Boolean).join(" · ")),
      make("time.note", when(began)),
    ),
    Object.keys(reply.slots).length && make("p.note", slotPairs(reply.route, reply.slots)),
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
    swatch(step.extras.stage ?? step.stage, "i.dot"),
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
