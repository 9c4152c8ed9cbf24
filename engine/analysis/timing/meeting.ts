// Where the two ways of a branch come together again.

/** How an instruction, or a whole fork, ended. */
export type Ending = 'on' | 'returned' | 'lost';

/** A machine that can take either way. */
export interface Walker {
  /** Runs the branch; `turned`, the way that it would not have taken. */
  begin(turned: boolean): Ending;
  /** Runs the next instruction, or the next fork. */
  advance(): Ending;
  atFork(): boolean;
  place(): string;
  /** Since the branch. */
  cycles(): number;
  /** Gives what returns to this moment. */
  pause(): () => void;
}

/** The steps of each way, and the way on which the machine is left. */
export interface Meeting {
  own: number;
  turned: number;
  last: 'own' | 'turned';
}

interface Way {
  turned: boolean;
  /** The step after which it was first at each place. */
  places: Map<string, number>;
  steps: number;
  cycles: number;
  over: boolean;
  resume?(): void;
}

const LONGEST_WAY = 2048;

/** The ways take turns, and only the one that is behind in time enters a fork: else each would explore those after the meeting. */
export function meetingOf(walker: Walker): Meeting | undefined {
  const ways = [false, true].map(
    (turned): Way => ({ turned, places: new Map(), steps: 0, cycles: 0, over: false }),
  );
  for (;;) {
    const [way, other] = ways.sort((a, b) => Number(a.over) - Number(b.over) || a.cycles - b.cycles);
    if (way.over) return undefined;
    way.resume?.();
    const mayLead = (): boolean => way.cycles < 2 * other.cycles + 2 && !walker.atFork();
    do {
      const ending = way.steps++ === 0 ? walker.begin(way.turned) : walker.advance();
      way.over = ending !== 'on' || way.steps >= LONGEST_WAY;
      if (ending === 'lost') break;
      const place = ending === 'returned' ? ending : walker.place();
      const met = other.places.get(place);
      if (met !== undefined)
        return way.turned
          ? { own: met, turned: way.steps, last: 'turned' }
          : { own: way.steps, turned: met, last: 'own' };
      if (!way.places.has(place)) way.places.set(place, way.steps);
      way.cycles = walker.cycles();
    } while (!way.over && (other.over || way.cycles < other.cycles || mayLead()));
    way.resume = way.over ? undefined : walker.pause();
  }
}
