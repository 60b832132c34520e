// Every reply replaces the whole save, so only one tab at a time may have a request out.
// Web Locks need HTTPS, and tabs see each other's localStorage late. So the lock is an empty
// database, held by the tab that created it: no other can delete it until that tab closes it.
const NAME = "cupcakes:lock";
// Longer than a request may take, so a tab that holds the lock this long is suspended.
const LONGEST_WAIT_MS = 16_000;

// A tab keeps the lock until it is hidden or another tab asks, so most requests wait for nothing.
let lock = null;
let isBusy = false;

/** Runs `task` once this tab holds the lock, or not at all if the page stops before then. */
export async function withSaveLock(task) {
  lock ??= askForLock();
  const ours = lock;
  isBusy = true;
  try {
    await ours.start;
    if (ours === lock) return await task();
  } finally {
    isBusy = false;
    if (ours.isEnding || document.hidden) release();
  }
}

function askForLock() {
  // Where storage is blocked, there is no lock to wait for.
  const database = createDatabase().catch(() => {});
  const timeout = new Promise((resume) => setTimeout(resume, LONGEST_WAIT_MS));
  return { database, start: Promise.race([database, timeout]) };
}

function createDatabase() {
  return new Promise((resolve, reject) => {
    indexedDB.deleteDatabase(NAME);
    const request = indexedDB.open(NAME);
    request.onerror = reject;
    request.onupgradeneeded = () => {
      request.result.onversionchange = request.result.onclose = releaseWhenIdle;
      request.onsuccess = () => resolve(request.result);
    };
    // Another tab created it between the two calls.
    request.onsuccess = () => {
      request.result.close();
      resolve(createDatabase());
    };
  });
}

function releaseWhenIdle() {
  if (isBusy && lock) lock.isEnding = true;
  else release();
}

function release() {
  lock?.database.then((database) => database?.close());
  lock = null;
}

/** Calls `stop` when the page is closed, left or frozen. */
export function onStop(stop) {
  addEventListener("pagehide", stop);
  document.addEventListener("freeze", stop);
}

onStop(release);
document.addEventListener("visibilitychange", releaseWhenIdle);
