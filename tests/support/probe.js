// Runs before each page's own scripts. It hands the shim's long waits to the test, so that no
// time-out fires because the machine is busy, and no test has to sit one out.
(() => {
  const LONG_WAIT_MS = 300;
  const PATIENCE_MS = 45_000;
  const { setTimeout: realSetTimeout, clearTimeout: realClearTimeout } = window;
  const waits = new Map();
  const timedRequests = new Set();
  let lastWait = 0;
  let clock = 0;

  window.setTimeout = (callback, delay = 0, ...rest) => {
    if (delay < LONG_WAIT_MS) return realSetTimeout(callback, delay, ...rest);
    waits.set(--lastWait, { callback, due: clock + delay });
    return lastWait;
  };
  window.clearTimeout = (id) => waits.delete(id) || realClearTimeout(id);

  const send = XMLHttpRequest.prototype.send;
  XMLHttpRequest.prototype.send = function (body) {
    if (this.timeout) timedRequests.add(this);
    this.patience = this.timeout;
    this.timeout = 0;
    this.addEventListener("loadend", () => timedRequests.delete(this));
    send.call(this, body);
  };

  const { deleteDatabase } = IDBFactory.prototype;
  IDBFactory.prototype.deleteDatabase = function (name) {
    const request = deleteDatabase.call(this, name);
    for (const type of ["blocked", "success"]) {
      request.addEventListener(type, () => {
        window.probe.waitsForLock = type === "blocked";
      });
    }
    return request;
  };

  async function until(condition) {
    const end = performance.now() + PATIENCE_MS;
    while (!condition()) {
      if (performance.now() > end) throw new Error(`Gave up waiting for ${condition}`);
      await new Promise((resolve) => realSetTimeout(resolve, 10));
    }
  }

  window.probe = {
    until,
    letPass(milliseconds) {
      clock += milliseconds;
      for (const [id, { callback, due }] of [...waits]) {
        if (due <= clock && waits.delete(id)) callback();
      }
    },
    skipPauses: () => window.ononline?.(),
    timeOutRequests() {
      for (const request of timedRequests) request.timeout = 1;
    },
    timeOuts: () => [...timedRequests].map((request) => request.patience),
  };

  addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI }) => {
    console.error(`The content policy's ${violatedDirective} blocked ${blockedURI}`);
  });
})();
