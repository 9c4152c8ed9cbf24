import { type ReactElement, useEffect, useRef, useState } from 'react';
import { useShallow } from 'zustand/shallow';
import { released } from '../controls/held.ts';
import { Icon } from '../controls/Icon.tsx';
import { benchFor } from '../kernels/shipped.ts';
import { useResults } from '../results/store.ts';
import { without } from '../workspace/files.ts';
import { isOwn } from '../workspace/identity.ts';
import { fileName } from '../workspace/includes.ts';
import { isFixed, useWorkspace } from '../workspace/store.ts';
import { NewInclude } from './NewInclude.tsx';

/** With more files than this, only the main file and those that the user has looked at have a tab. */
const TABS = 6;
/** The same element in every render, so that React passes over it when a step changes file. */
const NEW_INCLUDE = <NewInclude />;

export function FileTabs(): ReactElement {
  const { id, main, active } = useWorkspace(
    useShallow(({ id, sources, activeFile }) => ({ id, main: sources?.main, active: activeFile })),
  );
  const paths = useWorkspace(useShallow(({ sources }) => Object.keys(sources?.files ?? {})));
  const faulty = useResults(
    useShallow(
      ({ report }) =>
        report?.diagnostics.filter(({ severity }) => severity === 'error').map(({ file }) => file) ?? [],
    ),
  );
  const [visited, setVisited] = useState<string[]>([]);
  const strip = useRef<HTMLElement>(null);
  useEffect(() => {
    let open = true;
    // A file that a held key or scrubber only passes through keeps no tab.
    void released().then(() => {
      if (open) setVisited((before) => (before.includes(active) ? before : [...before, active]));
    });
    const tabs = strip.current as HTMLElement;
    // It is called once as it starts, too.
    const observer = new ResizeObserver(() =>
      tabs.querySelector('[data-selected]')?.scrollIntoView({ block: 'nearest', inline: 'nearest' }),
    );
    observer.observe(tabs);
    return () => {
      open = false;
      observer.disconnect();
    };
  }, [active]);

  const { showFile } = useWorkspace.getState();
  const bench = benchFor(id);
  const many = !bench && paths.length > TABS;
  const tabs = many
    ? [...new Set([main ?? active, ...visited, active])].filter((path) => paths.includes(path))
    : paths.filter((path) => !bench?.hidden.includes(path));
  const nameOf = (path: string): string =>
    tabs.some((other) => other !== path && fileName(other) === fileName(path)) ? path : fileName(path);
  const close = (path: string): void => {
    setVisited(visited.filter((other) => other !== path));
    if (path === active) showFile(tabs[tabs.indexOf(path) - 1]);
  };
  const remove = (path: string): void => {
    const { sources, replaceSources } = useWorkspace.getState();
    if (sources) replaceSources(without(sources, path));
  };
  return (
    <nav className="file-tabs" aria-label="Files" ref={strip}>
      {tabs.map((path) => (
        <span key={path} className="file-tab" data-selected={path === active || undefined}>
          <button type="button" title={path} aria-current={path === active} onClick={() => showFile(path)}>
            {nameOf(path)}
            {faulty.includes(path) && (
              <span className="refusal" role="img" aria-label="has errors">
                <Icon name="warning" size={12} />
              </span>
            )}
          </button>
          {path !== main && (many || !(isOwn(id) || isFixed(path))) && (
            <button
              type="button"
              aria-label={`${many ? 'Close' : 'Remove'} ${nameOf(path)}`}
              title={many ? 'Close the tab' : 'Remove; it is kept under Set aside'}
              onClick={() => (many ? close : remove)(path)}
            >
              <Icon name="cross" size={11} />
            </button>
          )}
        </span>
      ))}
      {paths.length > 0 && !bench?.hidden.length && NEW_INCLUDE}
    </nav>
  );
}
