/** Resolves `delay` milliseconds after the next frame has been painted. A hidden tab paints none. */
export function afterFrame(delay = 0): Promise<void> {
  return new Promise((resume) => requestAnimationFrame(() => setTimeout(resume, delay)));
}
