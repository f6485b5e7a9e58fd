// Calls to the gateway, on behalf of the chosen user.

export const who = { token: sessionStorage.getItem("token") ?? "", user: "default", session: "default" };

async function send(method, path, { query = {}, body, signal } = {}) {
  const headers = who.token ? { Authorization: `Bearer ${who.token}` } : {};
  const search = body ? "" : `?${new URLSearchParams({ user: who.user, ...query })}`;
  const sent = body && JSON.stringify({ user: who.user, ...body });
  const response = await fetch(`v1/${path}${search}`, { method, headers, body: sent, signal }).catch(() => {
    throw new Error("The gateway cannot be reached.");
  });
  if (response.ok) return response;
  const { text } = await response.json();
  throw Object.assign(new Error(response.status === 401 ? "Enter a valid token." : text), {
    code: response.status,
  });
}

export const call = async (...request) => (await send(...request)).json();
export const get = (path, query) => call("GET", path, { query });

// EventSource can neither post nor send a token.
export async function* events(...request) {
  const reader = (await send(...request)).body.pipeThrough(new TextDecoderStream()).getReader();
  let buffer = "";
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    const blocks = (buffer + read.value).split("\n\n");
    buffer = blocks.pop();
    for (const block of blocks) {
      const match = /^event: (\w+)\ndata: (.*)$/s.exec(block);
      if (match) yield [match[1], JSON.parse(match[2])];
    }
  }
}
