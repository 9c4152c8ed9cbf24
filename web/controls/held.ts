let hold: { ended: Promise<void>; end(): void } | undefined;

function begin(): void {
  if (hold) return;
  let end = (): void => {};
  const ended = new Promise<void>((resume) => {
    end = resume;
  });
  hold = { ended, end };
}

function release(): void {
  hold?.end();
  hold = undefined;
}

addEventListener('keydown', ({ repeat }) => (repeat ? begin() : release()), { capture: true });
addEventListener('pointerdown', begin, { capture: true });
for (const type of ['keyup', 'pointerup', 'pointercancel'])
  addEventListener(type, release, { capture: true });
// The window's own blur: what is let go in another window is never heard of.
addEventListener('blur', release);

/** Resolves once no key repeats and no pointer is down, which may be now. */
export async function released(): Promise<void> {
  await hold?.ended;
}
