// For every `hx-get` and `hx-post`: only the game's own reply is shown, never a proxy's error or
// login page. After any other, the element's status says why, and it is sent the event `retry`.
const LONGEST_PAUSE_MS = 20_000;

const failures = new WeakMap();
const isOurs = (xhr) => Boolean(xhr.getResponseHeader("Cupcakes-Reply"));

// Another tab may have chosen another language, or erased the choice.
document.addEventListener("htmx:configRequest", ({ detail }) => {
  detail.headers["Cupcakes-Language"] = document.documentElement.lang;
});

document.addEventListener("htmx:beforeSwap", ({ detail }) => {
  detail.shouldSwap &&= isOurs(detail.xhr);
});

document.addEventListener("htmx:afterRequest", ({ detail: { xhr, requestConfig } }) => {
  const { elt: asker } = requestConfig;
  // The CSRF cookie was gone, and the refusal brought a new one.
  const token = xhr.getResponseHeader("Cupcakes-Token");
  for (const field of token ? document.getElementsByName("csrfmiddlewaretoken") : []) {
    field.value = token;
  }
  if (isOurs(xhr) || !asker.matches("[hx-trigger*=retry]")) return failures.delete(asker);
  const seconds = Number(xhr.getResponseHeader("Retry-After"));
  const status = (asker.form ?? asker).querySelector("[data-away-text]");
  const news = (seconds && status?.dataset.busyText) || status?.dataset.awayText;
  if (status && status.textContent !== news) status.textContent = news;
  const count = failures.get(asker) ?? 0;
  failures.set(asker, count + 1);
  // Random, so that a classroom of browsers that were refused together don't all retry together.
  const pause = 1000 * (seconds || 2 ** count) * (1 + Math.random() / 2);
  setTimeout(() => asker.dispatchEvent(new Event("retry")), Math.min(pause, LONGEST_PAUSE_MS));
});
