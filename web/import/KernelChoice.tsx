import './import.css';
import { type ReactElement, useEffect, useState } from 'react';
import { Input, ListBox, ListBoxItem, TextField } from 'react-aria-components';
import { counted } from '../../engine/index.ts';
import { Button } from '../controls/Button.tsx';
import { Sheet } from '../controls/Sheet.tsx';
import { Refusal } from '../controls/TextForm.tsx';
import { closeDialog } from '../workspace/dialog.ts';
import type { Offer } from './offer.ts';
import { keep } from './open-files.ts';
import type { Project } from './project.ts';
import { isSmall, type Reach, reachOf, withTheRest } from './reach.ts';

const LISTED = 200;

interface Choice {
  main: string;
  links: ReadonlyMap<string, boolean>;
}

export function KernelChoice({ offer, project }: { offer: Offer; project: Project }): ReactElement {
  const [filter, setFilter] = useState('');
  const [choice, setChoice] = useState<Choice>({ main: project.kernels[0], links: new Map() });
  const [outcome, setOutcome] = useState<{ of: Choice; reach?: Reach; refusal?: string }>();
  useEffect(() => {
    let wanted = true;
    reachOf(project, choice.main, choice.links).then(
      (reach) => wanted && setOutcome({ of: choice, reach }),
      (error: Error) => wanted && setOutcome({ of: choice, refusal: error.message }),
    );
    return () => {
      wanted = false;
    };
  }, [project, choice]);
  const matching = (text: string): string[] =>
    project.kernels.filter((path) =>
      text
        .toLowerCase()
        .split(/\s+/)
        .every((word) => path.toLowerCase().includes(word)),
    );
  const found = matching(filter);
  const choose = (main: string | undefined): void => {
    if (main !== undefined && main !== choice.main) setChoice({ main, links: new Map() });
  };
  const small = isSmall(project);
  const ready = outcome?.of === choice ? outcome.reach : undefined;
  const open = async ({ sources }: Reach): Promise<void> => {
    try {
      const kept = small ? await withTheRest(project, sources) : sources;
      closeDialog();
      await keep(offer, project, kept);
    } catch (error) {
      setOutcome({ of: choice, refusal: (error as Error).message });
    }
  };
  return (
    <Sheet title="Which file is the kernel?" wide onClose={closeDialog}>
      <div className="kernel-choice">
        <div className="stack">
          <TextField
            autoFocus
            aria-label="Find a file"
            value={filter}
            onChange={(text) => {
              setFilter(text);
              choose(matching(text)[0]);
            }}
          >
            <Input
              className="input"
              placeholder={`Find among ${counted(project.kernels.length, 'file')}`}
              spellCheck={false}
            />
          </TextField>
          <ListBox
            className="sheet-list options"
            aria-label="Kernel"
            selectionMode="single"
            selectionBehavior="replace"
            disallowEmptySelection
            escapeKeyBehavior="none"
            selectedKeys={[choice.main]}
            onSelectionChange={([main]) => choose(String(main))}
            renderEmptyState={() => <p className="option muted">No such file.</p>}
          >
            {found.slice(0, LISTED).map((path) => (
              <ListBoxItem key={path} id={path} className="option">
                {path}
              </ListBoxItem>
            ))}
          </ListBox>
          {found.length > LISTED && (
            <p className="muted">Type to find the other {(found.length - LISTED).toLocaleString('en')}.</p>
          )}
        </div>
        <div className="stack">
          <Refusal text={outcome?.refusal} />
          {outcome?.reach && (
            <Needs
              reach={outcome.reach}
              links={choice.links}
              onLink={(path, linked) =>
                setChoice({ ...choice, links: new Map(choice.links).set(path, linked) })
              }
            />
          )}
        </div>
      </div>
      <div className="sheet-row">
        <p className="muted grows">
          {small
            ? 'The other source files are kept too, and you can choose another main file later.'
            : `Of ${counted(offer.files.length, 'file')}, only those that the kernel reaches are kept.`}
        </p>
        <Button primary isDisabled={!ready} onPress={() => ready && open(ready)}>
          Open as a new workspace
        </Button>
      </div>
    </Sheet>
  );
}

interface Props extends Pick<Choice, 'links'> {
  reach: Reach;
  onLink(path: string, linked: boolean): void;
}

function Needs({ reach: { sources, suppliers }, links, onLink }: Props): ReactElement {
  const paths = Object.keys(sources.files);
  return (
    <>
      <h3>It reaches {counted(paths.length, 'file')}</h3>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it. */}
      <ul className="sheet-list reached" aria-label="Files reached" tabIndex={0}>
        {paths.map((path) => (
          <li key={path}>{path}</li>
        ))}
      </ul>
      {sources.include?.length ? (
        <p className="muted">Include folders: {sources.include.join(', ')}</p>
      ) : null}
      {suppliers.length > 0 && (
        <fieldset className="suppliers">
          <legend>Link with</legend>
          {suppliers.map(({ path, symbols, linked }) => (
            <label key={path}>
              <input
                type="checkbox"
                checked={links.get(path) ?? linked}
                onChange={({ target }) => onLink(path, target.checked)}
              />
              <span>
                {path} <span className="muted">for {symbols.join(', ')}</span>
              </span>
            </label>
          ))}
        </fieldset>
      )}
    </>
  );
}
