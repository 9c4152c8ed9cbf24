import address from '../../generated/library.json?url';
import type { Library } from '../../library/library.ts';
import { type Listing, listingOf } from '../../library/listing.ts';
import { useResults } from '../results/store.ts';
import { useWorkspace } from '../workspace/store.ts';

/** Measured when the site was built. */
export const library: Library = await (await fetch(address)).json();

export const YOURS = 'yours';

/** The kernel that is open in the workbench, if its present text has passed. */
export function useYourListing(): Listing | undefined {
  const sources = useWorkspace((workspace) => workspace.sources);
  const report = useResults((results) => (results.checked === sources ? results.report : undefined));
  return report && listingOf(report, YOURS, 'yours');
}
