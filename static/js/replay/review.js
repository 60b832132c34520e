// Fetches the review once the replay is up, and keeps asking while the coach is busy or away.
const TIMEOUT_MS = 45_000;
const LONGEST_PAUSE_MS = 20_000;

const findings = document.getElementById("findings");
const status = findings.querySelector("[role=status]");

async function ask() {
  const timeout = new AbortController();
  setTimeout(() => timeout.abort(), TIMEOUT_MS);
  const options = { headers: { "HX-Request": "true" }, signal: timeout.signal };
  try {
    const response = await fetch(findings.dataset.address, options);
    return { headers: response.headers, text: await response.text() };
  } catch {
    return { headers: new Headers() };
  }
}

async function load(tries = 0) {
  const { headers, text } = await ask();
  if (headers.get("Cupcakes-Reply") === "review") return show(text);
  const seconds = Number(headers.get("Retry-After"));
  const news = seconds ? status.dataset.busyText : status.dataset.awayText;
  if (status.textContent !== news) status.textContent = news;
  // A class that was turned away together must not all come back together.
  const pause = 1000 * (seconds || 2 ** tries) * (1 + Math.random() / 2);
  setTimeout(() => load(tries + 1), Math.min(pause, LONGEST_PAUSE_MS));
}

function show(html) {
  findings.innerHTML = html;
  document.dispatchEvent(new Event("cupcakes:review"));
}

load();
