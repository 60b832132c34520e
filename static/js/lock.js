// Every reply replaces the whole save, so tabs take turns under one lock. Asking for it can cost
// a frame, so a tab keeps it from one request to the next, but not for long.
const LONGEST_HOLD_MS = 1000;

let held;

/** Resolves to false if another tab keeps the lock for longer than `patience` milliseconds. */
export async function lock(patience) {
  if (held && performance.now() - held.since < LONGEST_HOLD_MS) return true;
  unlock();
  const signal = AbortSignal.timeout(patience);
  try {
    held = await take(signal);
  } catch {
    // There are no locks over plain HTTP, nor where cookies are blocked.
    return !signal.aborted;
  }
  return true;
}

export function unlock() {
  held?.release();
  held = null;
}

function take(signal) {
  return new Promise((resolve, reject) => {
    const hold = () => new Promise((release) => resolve({ release, since: performance.now() }));
    navigator.locks.request("cupcakes", { signal }, hold).catch(reject);
  });
}
