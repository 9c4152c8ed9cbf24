import './bindings.css';
import { type ReactElement, useMemo, useState } from 'react';
import { counted, type Lines, obstacleToStop, type Program, type Sources } from '../../engine/index.ts';
import { Sheet } from '../controls/Sheet.tsx';
import { Refusal } from '../controls/TextForm.tsx';
import { figure } from '../results/format.ts';
import { closeDialog } from '../workspace/dialog.ts';
import { fileName } from '../workspace/includes.ts';
import { Field } from './Field.tsx';
import { measuring, stretchOf } from './stretch.ts';
import { useBuild, useTrial } from './trial.ts';
import { Unbuilt } from './Unbuilt.tsx';

/** Runs the selected lines by themselves. It changes nothing in the workspace. */
export function Measure({ sources, lines }: { sources: Sources; lines: Lines }): ReactElement {
  const build = useBuild(sources);
  return (
    <Sheet title={`${fileName(lines.file)}, lines ${lines.first} to ${lines.last}`} onClose={closeDialog}>
      {build?.program ? (
        <Measured sources={sources} program={build.program} lines={lines} />
      ) : (
        <Unbuilt build={build} />
      )}
    </Sheet>
  );
}

function Measured({
  sources,
  program,
  lines,
}: {
  sources: Sources;
  program: Program;
  lines: Lines;
}): ReactElement {
  // Pointers into the middle of RAM let most loads and stores run.
  const middle = `0x${((program.device.ramStart + program.device.ramEnd + 1) >> 1).toString(16)}`;
  const [set, setSet] = useState(`X:${middle},Y:${middle},Z:${middle}`);
  const trial = useMemo(() => {
    const stretch = stretchOf(program, lines);
    if (!stretch) return 'These lines hold no instruction.';
    return obstacleToStop(program, stretch) ?? measuring(sources, program, stretch, set);
  }, [sources, program, lines, set]);
  const report = useTrial(typeof trial === 'string' ? undefined : trial);
  if (typeof trial === 'string') return <Refusal text={trial} />;
  const entry = report?.status === 'unchecked' ? report.entries.encrypt : undefined;
  const [fault] = report && !entry ? report.diagnostics : [];
  const { min = 0, max = 0 } = entry?.cycles ?? {};
  return (
    <>
      <div className="measured" role="status">
        {entry && (
          <p>
            <b>{min === max ? counted(max, 'cycle') : `${figure(min)} to ${figure(max)} cycles`}</b> in{' '}
            {counted(entry.flash, 'byte')} of flash
          </p>
        )}
        {!report && <p className="muted">Measuring…</p>}
        <Refusal
          text={
            fault && (report?.status === 'error' ? fault.message : `Line ${fault.line}: ${fault.message}`)
          }
        />
      </div>
      <Field label="Registers to load first" value={set} usual="r18:10,Y:0x100" onChange={setSet} />
      <p className="muted">
        The lines run by themselves, from the first until the one after the last, with the routines that they
        call. r1 is zero; other registers, the flags and RAM hold noise
        {entry && `, which differed in each of ${counted(entry.calls, 'run')}`}.
      </p>
    </>
  );
}
