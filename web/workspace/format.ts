import * as z from 'zod/mini';

const FORMAT = 1;

const sources = z
  .object({
    main: z.string(),
    files: z.record(z.string(), z.string()),
    device: z.optional(z.string()),
    defines: z.optional(z.record(z.string(), z.string())),
  })
  .check(z.refine(({ main, files }) => Object.hasOwn(files, main)));

const time = z.int().check(z.gte(0), z.lte(8.64e15));

const version = z.object({
  format: z.literal(FORMAT),
  kernel: z.string(),
  /** One run of edits in one tab. Only that tab writes under this name. */
  writer: z.string(),
  /** How many saves of each writer this version builds on. */
  clock: z.record(z.string(), z.int()),
  savedAt: time,
  /** Absent while the kernel is as shipped, so that it follows later releases. */
  sources: z.optional(sources),
  pinned: z.optional(sources),
  /** What resets replaced, oldest first. */
  setAside: z.array(z.object({ at: time, sources })),
});

/** All that the user has done to one kernel, as one tab last saved it. See docs/storage.md. */
export type Version = z.infer<typeof version>;
export type Work = Pick<Version, 'sources' | 'pinned' | 'setAside'>;

/** A record that this release must leave as it is. */
export interface Unreadable {
  reason: 'newer' | 'damaged';
  record: unknown;
}

const newer = z.object({ format: z.number().check(z.gt(FORMAT)) });

export function readRecord(record: unknown): Version | Unreadable {
  const parsed = version.safeParse(record);
  if (parsed.success) return parsed.data;
  return { reason: newer.safeParse(record).success ? 'newer' : 'damaged', record };
}

/** The next save of `writer`, which supersedes all of `parents`. */
export function nextVersion(kernel: string, writer: string, parents: Version[], work: Work): Version {
  const clock: Version['clock'] = {};
  for (const [name, count] of parents.flatMap((parent) => Object.entries(parent.clock))) {
    clock[name] = Math.max(clock[name] ?? 0, count);
  }
  clock[writer] = (clock[writer] ?? 0) + 1;
  const { sources, pinned, setAside } = work;
  return { format: FORMAT, kernel, writer, clock, savedAt: Date.now(), sources, pinned, setAside };
}

/** Whether `later` is `earlier` or was made from it. */
export function buildsOn(later: Version, earlier: Version): boolean {
  return Object.entries(earlier.clock).every(([writer, count]) => (later.clock[writer] ?? 0) >= count);
}

/** The versions that no other builds on, newest first. More than one means that tabs edited at once. */
export function latestVersions(versions: Version[]): Version[] {
  let latest: Version[] = [];
  for (const candidate of versions) {
    if (latest.some((other) => buildsOn(other, candidate))) continue;
    latest = [...latest.filter((other) => !buildsOn(candidate, other)), candidate];
  }
  return latest.sort((a, b) => b.savedAt - a.savedAt);
}
