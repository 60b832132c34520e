// One request at a time, in order. Moves made meanwhile travel together in the next one.
const LONGEST_BATCH = 32;
const MOST_WAITING = 8;

export class Queue extends EventTarget {
  #perform;
  #waiting = [];
  #current = null;
  #wake = () => {};

  constructor(perform) {
    super();
    this.#perform = perform;
  }

  get isIdle() {
    return !this.#current;
  }

  /** Returns false if the queue is full. */
  add(action, fields = {}) {
    const last = this.#waiting.at(-1)?.fields;
    if (fields.moves && last?.moves?.length < LONGEST_BATCH) last.moves += fields.moves;
    else if (this.#waiting.length < MOST_WAITING) this.#waiting.push({ action, fields });
    else return false;
    this.#wake();
    if (this.isIdle) this.#drain();
    return true;
  }

  has(action) {
    return [this.#current, ...this.#waiting].some((task) => task?.action === action);
  }

  clear() {
    this.#waiting = [];
  }

  /** Resolves as soon as something waits behind the current request. */
  whenWaiting() {
    return new Promise((resolve) => {
      this.#wake = resolve;
      if (this.#waiting.length) resolve();
    });
  }

  async #drain() {
    while (this.#waiting.length) {
      this.#current = this.#waiting.shift();
      await this.#perform(this.#current);
    }
    this.#current = null;
    this.dispatchEvent(new Event("idle"));
  }
}
