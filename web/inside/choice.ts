import { type Case, type Divergence, isCrypt, type Role } from '../../engine/index.ts';
import { type Inside, idOf, OWN_INPUT } from './store.ts';

/** What is debugged. */
export interface Choice {
  role: Role;
  /** The cases that the entry can be debugged on. */
  cases: Case[];
  /** Nothing for the user's own input. */
  chosen?: Case;
}

/** What comes of the user's wishes, for a kernel with these entries and cases. */
export function choiceOf(
  { role: wanted, input, nth }: Pick<Inside, 'role' | 'input' | 'nth'>,
  roles: Role[],
  all: Case[],
): Choice {
  const role = roles.includes(wanted) ? wanted : (roles.find(isCrypt) ?? wanted);
  const suits = ({ direction }: Case): boolean =>
    role === 'setup' || role === 'iv' || role.endsWith(direction);
  // A byte's writer may be a call of the other direction.
  const cases = all.filter((one) => suits(one) || (nth !== undefined && idOf(one) === input));
  if (input === OWN_INPUT) return { role, cases };
  const chosen =
    cases.find((one) => idOf(one) === input) ??
    cases.find(({ title }) => title === all.find((one) => idOf(one) === input)?.title) ??
    cases.find(({ outcome }) => outcome !== 'pass') ??
    // The first vectors are mostly zeros, in which there is little to see.
    cases.findLast(({ kind }) => kind === 'published');
  return { role, cases, chosen };
}

/** The first wrong bit, if it lies in the chosen entry and input. */
export function divergenceOf({ role, chosen }: Choice, found?: Divergence): Divergence | undefined {
  return found?.entry === role && found.call.turn === chosen?.call.turn ? found : undefined;
}

export function inputIdOf({ chosen }: Choice): string {
  return chosen ? idOf(chosen) : OWN_INPUT;
}
