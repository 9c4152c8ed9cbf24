/** Long enough for the page to draw a step. */
const REST_MS = 12;

/** Has background work leave its core to the page for a moment, but never for more than half of the time. */
export class GiveWay {
  #until = -Infinity;

  ask(): void {
    const now = performance.now();
    if (now >= this.#until + REST_MS) this.#until = now + REST_MS;
  }

  /** For the work to wait on at its pauses. */
  async rest(): Promise<void> {
    const left = this.#until - performance.now();
    if (left > 0) await new Promise((resume) => setTimeout(resume, left));
  }
}
