// Sends one action to the server, and tries again when that may help. Sending twice is
// harmless: a request names the turn that it was made at.
import { lock, unlock } from "./lock.js";

const TIMEOUT_MS = 4000;
const RETRY_DELAYS_MS = [300, 900, 2000];
const SERVER_FAULT = 500;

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

    if (!delays.length) throw failure(xhr);
    unlock();
    onRetry(`${cause(xhr)} Trying again…`);
    await new Promise((resolve) => setTimeout(resolve, delays.shift()));
  }
}

function cause(xhr) {
  if (!xhr) return "No connection.";
  if (xhr.status === SERVER_FAULT) return "Something went wrong on the server (error 500).";
  if (xhr.status > SERVER_FAULT) return `The server isn't answering (error ${xhr.status}).`;
  return `The answer didn't come from the game (status ${xhr.status}).`;
}

// A server with a fault is not away, so there is no comeback to wait for or to promise.
function failure(xhr) {
  const mayPass = xhr?.status !== SERVER_FAULT;
  const outlook = mayPass
    ? "Your game is saved, and goes on when it's back."
    : "Nothing was changed, so try again.";
  return Object.assign(new Error(`${cause(xhr)} ${outlook}`), { mayPass });
}

async function send(action, fields) {
  if (await lock(2 * TIMEOUT_MS)) return ajax(action, fields).catch(() => {});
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
