import type { LineCost } from '../../../engine/index.ts';

export const PAGE_LINES = 16;

export interface Page {
  file: string;
  /** Page 0 starts at line 1. */
  page: number;
}

type Cost = Pick<LineCost, 'file' | 'line' | 'cycles'>;

/**
 * The pages that a call's steps can bring into view, the likeliest first. A line counts by its cycles, and for
 * less the further it is from the page. `lengths` has each file's number of lines. With no costs, all pages.
 */
export function pagesByNeed(
  lengths: Map<string, number>,
  costs: Cost[] | undefined,
  linesInView: number,
): Page[] {
  const pages = [...lengths].flatMap(([file, length]) => {
    const own = costs?.filter((cost) => cost.file === file);
    // A picture goes on past the file's ends: into the padding, or to the foot of the view.
    const count = Math.ceil((Math.max(length, linesInView) + 1) / PAGE_LINES);
    return Array.from({ length: count + 1 }, (_, index) => {
      const page = index - 1;
      return { file, page, need: own ? needOf(page, own, linesInView) : 1 };
    });
  });
  return pages
    .filter(({ need }) => need > 0)
    .sort((a, b) => b.need - a.need)
    .map(({ file, page }) => ({ file, page }));
}

function needOf(page: number, costs: Cost[], linesInView: number): number {
  const [first, last] = [page * PAGE_LINES + 1, (page + 1) * PAGE_LINES];
  return costs.reduce((sum, { line, cycles }) => {
    const distance = Math.max(0, first - line, line - last);
    return sum + cycles * Math.max(0, linesInView - distance);
  }, 0);
}
