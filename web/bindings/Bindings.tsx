import './bindings.css';
import { type ReactElement, useMemo } from 'react';
import { Form } from 'react-aria-components';
import { type Program, ROLES, type Sources } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Prose } from '../controls/Prose.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { Chip, summaryOf } from '../results/verdict/Verdict.tsx';
import { closeDialog } from '../workspace/dialog.ts';
import { fileName } from '../workspace/includes.ts';
import { useWorkspace } from '../workspace/store.ts';
import { CipherFields } from './CipherFields.tsx';
import { draftOf, withDraft } from './draft.ts';
import { EntryFields } from './EntryFields.tsx';
import { Offered } from './Offered.tsx';
import { withOffer } from './offer.ts';
import { useBuild, useTrial } from './trial.ts';
import { Unbuilt } from './Unbuilt.tsx';
import { useDraft } from './use-draft.ts';

/** Says where code takes its key and data, and writes that into the side file. The code stays as it is. */
export function Bindings({ sources }: { sources: Sources }): ReactElement {
  const build = useBuild(sources);
  return (
    <Sheet title="Bindings" wide onClose={closeDialog}>
      {build?.program ? <BindingForm sources={sources} program={build.program} /> : <Unbuilt build={build} />}
    </Sheet>
  );
}

function BindingForm({ sources, program }: { sources: Sources; program: Program }): ReactElement {
  const [draft, setDraft, clashed] = useDraft(sources, program.annotations);
  const bound = useMemo(() => withDraft(sources, draft, program.annotations), [sources, draft, program]);
  const started = Object.values(draft.entries).every(({ at }) => at);
  const report = useTrial(started ? bound : undefined);
  const { words, entries } = draft;
  const fault = report?.diagnostics.find(({ severity, file }) => severity === 'error' || file === bound.main);
  const offer = report?.offer;
  const write = (): void => {
    const { setSources, showFile } = useWorkspace.getState();
    closeDialog();
    setSources(bound);
    showFile(bound.main);
  };
  return (
    <Form
      className="bindings"
      onSubmit={(event) => {
        event.preventDefault();
        write();
      }}
    >
      <CipherFields
        words={words}
        files={Object.keys(sources.files)}
        onChange={(next) => setDraft({ entries, words: next })}
      />
      {ROLES.map((role) => {
        const { [role]: options, ...others } = entries;
        return (
          options && (
            <EntryFields
              key={role}
              role={role}
              options={options}
              chained={words.mode !== ''}
              program={program}
              onChange={(next) => setDraft({ words, entries: next ? { ...others, [role]: next } : others })}
            />
          )
        );
      })}
      <div className="sheet-row">
        <span className="muted">Add an entry</span>
        {ROLES.filter((role) => !entries[role]).map((role) => (
          <Button
            key={role}
            aria-label={`Add ${role}`}
            onPress={() => setDraft({ words, entries: { ...entries, [role]: {} } })}
          >
            {role}
          </Button>
        ))}
      </div>
      <div className="binding-trial stack">
        {clashed.length > 0 && (
          <p className="refusal" role="alert">
            <Prose
              text={`Another tab has also changed ${clashed.map((name) => `\`@${name}\``).join(', ')}. What you see here will be written.`}
            />
          </p>
        )}
        {offer && (
          <Offered
            offer={offer}
            onTake={() => setDraft(draftOf(withOffer(bound, offer), program.annotations))}
          />
        )}
        <div className="sheet-row">
          {started && <Chip status={report?.status ?? 'checking'} />}
          <p className="grows" role="status">
            {started
              ? report && <Prose text={fault?.message ?? summaryOf(report)} />
              : 'Say where each entry starts.'}
          </p>
          <Button primary type="submit">
            Write {fileName(bound.main)}
          </Button>
        </div>
      </div>
    </Form>
  );
}
