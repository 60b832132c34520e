// Sends one request. Sending it twice is harmless, since it names the turn that it was made at.
import { words } from "./notes.js";
import { game, HINT, LOOK } from "./outbox.js";
import { onStop, withSaveLock } from "./save-lock.js";

// The longest round trips, in milliseconds, that a look-ahead of two and of three moves covers.
const [SHORT_TRIP, MEDIUM_TRIP] = [50, 120];

// The slowest recent round trip. Until one is measured, the connection is assumed to be slow.
let roundTrip = MEDIUM_TRIP + 1;

// A page that stops releases the lock, so its reply must not land later.
onStop(() => window.htmx?.trigger(game, "htmx:abort"));

/** Resolves to `{ html, isStale }`, or else to a `problem` in a player's words. */
export async function send(action, fields) {
  let xhr = await withSaveLock(() => ajax(action, fields));
  // The CSRF cookie was gone, and retry.js has put the new token in the forms.
  if (xhr?.getResponseHeader("Cupcakes-Token"))
    xhr = await withSaveLock(() => ajax(action, fields));
  const kind = xhr?.getResponseHeader("Cupcakes-Reply");
  return kind ? { html: xhr.responseText, isStale: kind === "stale" } : failure(xhr);
}

/** `isTemporary` marks a problem that should pass by itself, and `isRefusal` one that won't. */
async function failure(xhr) {
  const status = xhr?.status ?? 0;
  if (xhr?.getResponseHeader("Cupcakes-Problem")) {
    const pause = 1000 * xhr.getResponseHeader("Retry-After");
    return { problem: xhr.responseText, isRefusal: !pause, pause };
  }
  if (status === 401 || (status < 500 && (await isRedirected()))) return { problem: words.signIn };
  const problem = status >= 500 ? words.down : status ? words.foreign : words.offline;
  return { problem: problem.replace("{status}", status), isTemporary: true };
}

/** A proxy's redirect to a login on another host looks like no connection, hence this check. */
function isRedirected() {
  const options = { method: "HEAD", redirect: "manual", signal: timeoutSignal(2000) };
  return fetch(`${game.dataset.address}move/`, options).then(
    ({ type }) => type === "opaqueredirect",
    () => false,
  );
}

function timeoutSignal(milliseconds) {
  const controller = new AbortController();
  setTimeout(() => controller.abort(), milliseconds);
  return controller.signal;
}

/** Resolves to nothing if no answer came. */
async function ajax(action, fields) {
  const method = action === LOOK || action === HINT ? "GET" : "POST";
  const ahead = 2 + (roundTrip > SHORT_TRIP) + (roundTrip > MEDIUM_TRIP);
  const start = performance.now();
  let answer;
  await htmx
    .ajax(method, game.dataset.address + (action === LOOK ? "" : `${action}/`), {
      source: game,
      values: { ...fields, ahead, part: 1 },
      headers: { "X-CSRFToken": game.querySelector("[name=csrfmiddlewaretoken]").value },
      handler: (_source, { xhr }) => {
        answer = xhr;
        roundTrip = Math.max(performance.now() - start, roundTrip * 0.8);
      },
    })
    .catch(() => {});
  return answer;
}
