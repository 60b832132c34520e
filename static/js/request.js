// Sends one action to the server, and tries again when that may help. Sending twice is
// harmless: a request names the turn that it was made at.
const TIMEOUT_MS = 4000;
const RETRY_DELAYS_MS = [300, 900, 2000];

const game = document.getElementById("game");
const tokens = document.getElementsByName("csrfmiddlewaretoken");

/** Resolves to the board partial, or rejects with a message for the player. */
export async function request(action, fields, onRetry) {
  const delays = action ? [...RETRY_DELAYS_MS] : [];
  for (;;) {
    let xhr = await send(action, fields);
    // The CSRF cookie was gone, and the refusal brought a new one.
    const token = xhr?.getResponseHeader("Cupcakes-Token");
    if (token) {
      for (const field of tokens) field.value = token;
      xhr = await send(action, fields);
    }
    const kind = xhr?.getResponseHeader("Cupcakes-Reply");
    if (kind) return { html: xhr.responseText, isStale: kind === "stale" };
    if (xhr?.getResponseHeader("Cupcakes-Problem")) throw new Error(xhr.responseText);

    const cause = xhr ? `The server isn't answering (error ${xhr.status}).` : "No connection.";
    if (!delays.length) {
      const failure = new Error(`${cause} Your game is saved, and goes on when it's back.`);
      throw Object.assign(failure, { mayPass: true });
    }
    onRetry(`${cause} Trying again…`);
    await new Promise((resolve) => setTimeout(resolve, delays.shift()));
  }
}

// Every reply replaces the whole save, so tabs take turns where the browser has locks.
function send(action, fields) {
  const exchange = () => ajax(action, fields);
  const signal = AbortSignal.timeout(2 * TIMEOUT_MS);
  return (navigator.locks?.request("cupcakes", { signal }, exchange) ?? exchange()).catch(() => {});
}

async function ajax(action, fields) {
  const method = action === "" || action === "hint/" ? "GET" : "POST";
  const shown = document.querySelectorAll("#stage input");
  const values = Object.fromEntries([...shown].map(({ name, value }) => [name, value]));
  let reply;
  htmx.config.timeout = TIMEOUT_MS;
  await htmx.ajax(method, game.dataset.address + action, {
    source: game,
    values: { ...fields, ...values },
    headers: { "X-CSRFToken": tokens[0].value },
    handler: (_source, { xhr }) => {
      reply = xhr;
    },
  });
  return reply;
}
