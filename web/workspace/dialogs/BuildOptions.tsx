import { type ReactElement, useState } from 'react';
import { Label, Text, TextArea, TextField } from 'react-aria-components';
import { isSideFile, type Sources } from '../../../engine/index.ts';
import { Prose } from '../../controls/Prose.tsx';
import { Refusal } from '../../controls/TextForm.tsx';
import { fileName } from '../includes.ts';
import { optionsFault, readDefines, readFolders, usableOptions } from '../options.ts';
import { useWorkspace } from '../store.ts';

export function BuildOptions({
  sources: { main, defines = {}, include = [] },
}: {
  sources: Sources;
}): ReactElement {
  return (
    <div className="build-options">
      <Lines
        label="Macros (-D)"
        about="`NAME` or `NAME=VALUE`, one on each line."
        stored={Object.entries(defines).map((pair) => pair.join('='))}
        read={(text) => ({ defines: readDefines(text) })}
      />
      <Lines
        label="Include folders (-I)"
        about="One on each line; `.` is the workspace's top."
        stored={include}
        read={(text) => ({ include: readFolders(text) })}
      />
      <p className="muted">
        {isSideFile(main)
          ? `These add to what ${fileName(main)} says. It also names the files to link.`
          : 'The main file is assembled first, then each linked file. Other files count only where they are included.'}
      </p>
    </div>
  );
}

interface Props {
  label: string;
  about: string;
  stored: string[];
  read(text: string): Partial<Sources>;
}

/** Takes effect as it is typed, like the editor's text. A bad option is left out, and the others count. */
function Lines({ label, about, stored, read }: Props): ReactElement {
  const [typed, setTyped] = useState<string>();
  const fault = typed === undefined ? undefined : optionsFault(read(typed));
  const change = (text: string): void => {
    setTyped(text);
    const { sources, setSources } = useWorkspace.getState();
    const usable = usableOptions(read(text));
    if (sources && !optionsFault(usable)) setSources({ ...sources, ...usable });
  };
  return (
    <TextField
      value={typed ?? stored.join('\n')}
      onChange={change}
      onBlur={() => fault || setTyped(undefined)}
      isInvalid={fault !== undefined}
    >
      <Label>{label}</Label>
      <TextArea className="input" rows={4} spellCheck={false} />
      <Text slot="description" className="muted">
        <Prose text={about} />
      </Text>
      <Refusal text={fault} />
    </TextField>
  );
}
