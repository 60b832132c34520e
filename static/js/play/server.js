// Sends one request. Sending it twice is harmless, since it names the turn that it was made at.
import { HINT, LOOK } from "./outbox.js";

const TIMEOUT_MS = 15_000;
// The longest round trips, in milliseconds, that a look-ahead of two and of three moves covers.
const [SHORT_TRIP, MEDIUM_TRIP] = [50, 120];
const SIGN_IN = "Your sign-in has run out. Reload the page, and your game will go on.";

const game = document.getElementById("game");
const tokens = document.getElementsByName("csrfmiddlewaretoken");
// The slowest recent one. Until there has been one, the link is taken for slow.
let trip = MEDIUM_TRIP + 1;

/** Resolves to `{ html, isStale }`, or else to a `problem` in a player's words. */
export async function send(action, fields) {
  let xhr = await inTurn(() => ajax(action, fields));
  // The CSRF cookie was gone, and the refusal brought a new one.
  const token = xhr?.getResponseHeader("Cupcakes-Token");
  if (token) {
    for (const field of tokens) field.value = token;
    xhr = await inTurn(() => ajax(action, fields));
  }
  const kind = xhr?.getResponseHeader("Cupcakes-Reply");
  return kind ? { html: xhr.responseText, isStale: kind === "stale" } : failure(xhr);
}

/** `isAway` is for a problem that will pass by itself, and `isRefusal` for one that won't. */
async function failure(xhr) {
  if (!xhr) return (await isRedirected()) ? { problem: SIGN_IN } : away("No connection.");
  const { status, responseText } = xhr;
  if (xhr.getResponseHeader("Cupcakes-Problem")) {
    const pause = 1000 * xhr.getResponseHeader("Retry-After");
    return { problem: responseText, isRefusal: !pause, pause };
  }
  if (status === 401 || (status < 500 && (await isRedirected()))) return { problem: SIGN_IN };
  if (status === 500) return away("Something went wrong on the server (error 500).");
  if (status > 500) return away(`The server isn't answering (error ${status}).`);
  return away(`The answer didn't come from the game (status ${status}).`);
}

const away = (problem) => ({ problem, isAway: true });

/** A proxy's redirect to a login on another host looks just like no connection, unless asked. */
function isRedirected() {
  const options = { method: "HEAD", redirect: "manual", signal: deadline(2000) };
  return fetch(`${game.dataset.address}move/`, options).then(
    ({ type }) => type === "opaqueredirect",
    () => false,
  );
}

/** Every reply replaces the whole save, so tabs take turns under one lock. */
async function inTurn(request) {
  const signal = deadline(TIMEOUT_MS);
  try {
    return await navigator.locks.request("cupcakes", { signal }, request);
  } catch {
    // There are no locks over plain HTTP, nor where cookies are blocked.
    return signal.aborted ? null : request();
  }
}

function deadline(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** Resolves to nothing if no answer came. */
async function ajax(action, fields) {
  const method = action === LOOK || action === HINT ? "GET" : "POST";
  const ahead = 2 + (trip > SHORT_TRIP) + (trip > MEDIUM_TRIP);
  const start = performance.now();
  let answer;
  htmx.config.timeout = TIMEOUT_MS;
  await htmx
    .ajax(method, game.dataset.address + (action === LOOK ? "" : `${action}/`), {
      source: game,
      values: { ...fields, ahead },
      headers: { "X-CSRFToken": tokens[0].value },
      handler: (_source, { xhr }) => {
        answer = xhr;
        trip = Math.max(performance.now() - start, trip * 0.8);
      },
    })
    .catch(() => {});
  return answer;
}
