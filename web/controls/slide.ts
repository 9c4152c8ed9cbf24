/**
 * Gives a function that puts an element at a share of the way between two transforms. It seeks in a paused
 * animation: a new `style.transform` would have Chromium sort the whole page into layers again.
 */
export function slide(element: Element, from: string, to: string): (share: number) => void {
  const animation = element.animate({ transform: [from, to] }, { duration: 1000, fill: 'both' });
  animation.pause();
  return (share) => {
    // An animation that has reached its end is no longer treated as one.
    animation.currentTime = 1000 * Math.min(Math.max(share, 0), 0.99999);
  };
}
