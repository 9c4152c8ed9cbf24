import '../workshops.css';
import './sbox.css';
import { type ReactElement, useEffect, useMemo } from 'react';
import {
  counted,
  type Excerpt,
  excerptOf,
  isFaithful,
  type Lines,
  type Program,
  type Sources,
  withCircuit,
} from '../../../engine/index.ts';
import { useBuild, useTrial } from '../../bindings/trial.ts';
import { Unbuilt } from '../../bindings/Unbuilt.tsx';
import { Button } from '../../controls/Button.tsx';
import { Sheet } from '../../controls/Sheet.tsx';
import { Refusal } from '../../controls/TextForm.tsx';
import { figure } from '../../results/format.ts';
import { useResults } from '../../results/store.ts';
import { Chip } from '../../results/verdict/Verdict.tsx';
import { closeDialog } from '../../workspace/dialog.ts';
import { fileName } from '../../workspace/includes.ts';
import { useWorkspace } from '../../workspace/store.ts';
import { SearchBar } from '../SearchBar.tsx';
import { effortOf, useSearch } from './searching.ts';

const SECONDS = 20;

/** Searches for fewer instructions that do what the selected lines do. */
export function Shorten({ sources, lines }: { sources: Sources; lines: Lines }): ReactElement {
  const build = useBuild(sources);
  const excerpt = useMemo(
    () => build?.program && excerptOf(build.program, sources.files[lines.file], lines),
    [build, sources, lines],
  );
  return (
    <Sheet
      title={`Shorten ${fileName(lines.file)}, lines ${lines.first} to ${lines.last}`}
      onClose={closeDialog}
    >
      {excerpt === undefined || !build?.program ? (
        <Unbuilt build={build} />
      ) : typeof excerpt === 'string' ? (
        <Refusal text={excerpt} />
      ) : (
        <Shorter sources={sources} program={build.program} file={lines.file} excerpt={excerpt} />
      )}
    </Sheet>
  );
}

function Shorter({
  sources,
  program,
  file,
  excerpt,
}: {
  sources: Sources;
  program: Program;
  file: string;
  excerpt: Excerpt;
}): ReactElement {
  const { task, cost, expansions } = excerpt;
  const { now, start, stop } = useSearch<Awaited<ReturnType<typeof withCircuit>>>();
  const best = now?.best;
  const search = (bound: number): void =>
    start({
      task,
      seconds: SECONDS,
      bound,
      prove: (circuit, run) => withCircuit(sources.files[file], excerpt, circuit, run),
    });
  // biome-ignore lint/correctness/useExhaustiveDependencies: the search starts by itself, once for an excerpt.
  useEffect(() => search(cost), [excerpt]);
  const changed = useMemo(
    () => best && { ...sources, files: { ...sources.files, [file]: best.proof.text } },
    [sources, file, best],
  );
  const after = useTrial(changed);
  const built = useBuild(changed ?? sources);
  // The search's progress renders this many times a second.
  const instructions = best?.proof.instructions;
  const faithful = useMemo(() => {
    const replaced = { file, first: Math.min(...excerpt.lines), last: Math.max(...excerpt.lines) };
    return (
      instructions && after && built?.program && isFaithful(program, built.program, replaced, instructions)
    );
  }, [program, built, after, file, excerpt, instructions]);
  const [before, role] = [
    useResults(({ report, checked }) => (checked === sources ? report : undefined)),
    useResults((results) => results.role),
  ];
  const [was, is] = [before, after].map((report) => report?.entries[role]?.cycles.mean);
  const spoilt =
    after && (after.status === 'error' || (after.status === 'wrong' && before?.status !== 'wrong'));
  const unit = task.width === 8 ? 'register' : 'pair';
  return (
    <>
      <p>
        They take {counted(cost, 'cycle')} to make {counted(task.tables.length, unit)} of{' '}
        {counted(task.banks[0].inputs.length, 'input')}. What is never read again may change.
      </p>
      <SearchBar
        running={now?.running ?? false}
        share={now?.share}
        onStart={() => search(cost)}
        onStop={stop}
      >
        {now && effortOf(now)}
      </SearchBar>
      <Refusal text={now?.failure} />
      {now && !now.running && !best && !now.failure && (
        <p role="status">Nothing shorter was found. That does not show that there is none.</p>
      )}
      {faithful === false && (
        <Refusal text="These lines also set symbols, as a macro that renames registers does, so a replacement would assemble to other code. Select lines without it." />
      )}
      {best && changed && faithful !== false && (
        <div className="stack">
          <p role="status" className="circuit-cost">
            <b>{counted(cost - best.circuit.cost, 'cycle')} saved.</b>{' '}
            <span className="muted">
              {counted(best.circuit.cost, 'instruction')}, run on all 16 inputs
              {expansions > 1 && `; the lines are expanded ${expansions} times`}
            </span>
          </p>
          {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
          <pre className="found-code shorter" tabIndex={0}>
            {best.proof.statements.join('\n') || '; Nothing: no result of these lines is read.'}
          </pre>
          <Refusal
            text={
              spoilt
                ? `The kernel would fail with it, so the lines do more than their instructions say. ${after.diagnostics[0]?.message ?? ''}`
                : undefined
            }
          />
          <div className="sheet-row shorter-verdict">
            <Chip status={after?.status ?? 'checking'} />
            <p className="grows">
              {was !== undefined &&
                is !== undefined &&
                `With it, ${role} takes ${figure(is)} cycles in place of ${figure(was)}.`}
            </p>
            <Button
              primary
              isDisabled={!after || spoilt || !faithful}
              onPress={() => {
                closeDialog();
                useWorkspace.getState().setSources(changed);
              }}
            >
              Replace the lines
            </Button>
          </div>
        </div>
      )}
    </>
  );
}
