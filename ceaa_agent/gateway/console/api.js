// Calls to the gateway, on behalf of the chosen user. None holds its connection open for long,
// since all tabs of a browser share six.

const PATIENCE_MS = 15000;
export const who = { token: "", user: "default", session: "default", mayTeach: false };
let current = new AbortController();

// What is still on its way belongs to the last user, or to what was erased, and is dropped.
export function dropAnswers() {
  current.abort();
  current = new AbortController();
}

export const wasDropped = (error) => error?.name === "AbortError";

// A header cannot hold such a character, and no token has one. Editors put in curly quotes.
function checkToken() {
  const [odd] = /[^ -~]/u.exec(who.token) ?? [];
  if (!odd) return;
  const point = odd.codePointAt(0).toString(16).toUpperCase().padStart(4, "0");
  const message = `This token has the character ${odd} (U+${point}), but a token is plain ASCII. Enter it again.`;
  throw Object.assign(new Error(message), { code: 401, isExplained: true });
}

// `patient` is for what takes long and changes something; its answer is wanted whatever happens.
async function send(method, path, { query = {}, body, sound, patient }, read) {
  checkToken();
  const own = current.signal;
  const headers = who.token ? { Authorization: `Bearer ${who.token}` } : {};
  const search = body ? "" : `?${new URLSearchParams({ user: who.user, ...query })}`;
  const sent = sound ?? (body && JSON.stringify({ user: who.user, ...body }));
  const signal = patient ? null : AbortSignal.timeout(PATIENCE_MS);
  let response, content;
  try {
    response = await fetch(`v1/${path}${search}`, { method, headers, body: sent, signal });
    content = await (response.ok ? read(response) : response.json());
  } catch {
    if (method === "GET") own.throwIfAborted();
    throw Object.assign(new Error("The gateway cannot be reached."), { isOutage: true });
  }
  if (method === "GET") own.throwIfAborted();
  if (response.ok) return content;
  throw Object.assign(new Error(content.text), { code: response.status, isOutage: [429, 503].includes(response.status) });
}

export const call = (method, path, options = {}) => send(method, path, options, (answer) => answer.json());
export const get = (path, query) => call("GET", path, { query });
export const download = (path, body) => send("POST", path, { body, patient: true }, (answer) => answer.arrayBuffer());

// Whoever pressed it must know that the body may still be moving, until `isOver` says that it is not.
export const notSent = (what, isOver) => (error) => {
  const message = `${what} may not have reached the agent, which may still be acting. ${error.message}`;
  throw Object.assign(new Error(message), { isOver });
};

// randomUUID is missing on a page served by plain HTTP to another device.
export const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
