import { type ReactElement, useState } from 'react';
import { Dialog, DialogTrigger, FileTrigger, Input, Label, Popover, TextField } from 'react-aria-components';
import { LessonError } from '../../../course/lesson.ts';
import { PROGRESS_BYTES, readProgress, writeProgress } from '../../../course/progress.ts';
import { ZIP_BYTES } from '../../../course/zip.ts';
import { counted } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { download } from '../../library/download.ts';
import { openHandout } from '../catalogue.ts';
import { lessonAddress } from '../route.ts';
import { keepStandings, refreshProgress, useProgress } from './store.ts';

/** One byte past the limit is enough for its reader to refuse a file. */
const bytesOf = async (file: File, limit: number): Promise<Uint8Array> =>
  new Uint8Array(await file.slice(0, limit + 1).arrayBuffer());

/** Takes progress out and in, and opens a teacher's lesson. */
export function Transfer(): ReactElement {
  const [name, setName] = useState('');
  const [message, say] = useState('');
  const save = async (): Promise<void> => {
    await refreshProgress();
    download(
      `progress ${name}`,
      'json',
      'application/json',
      writeProgress({ name, standings: Object.values(useProgress.getState().standings) }),
    );
  };
  const merge = async (file: File): Promise<void> => {
    const progress = readProgress(await bytesOf(file, PROGRESS_BYTES));
    if (typeof progress === 'string') return say(`${file.name} was not imported. ${progress}`);
    await keepStandings(progress.standings);
    say(
      `Merged ${counted(progress.standings.length, 'exercise')} from ${file.name}. Each keeps its better attempt.`,
    );
  };
  const open = async (file: File): Promise<void> => {
    try {
      location.hash = lessonAddress((await openHandout(await bytesOf(file, ZIP_BYTES))).id);
    } catch (error) {
      if (!(error instanceof LessonError)) throw error;
      say(`${file.name} was not opened. ${error.message}`);
    }
  };
  return (
    <div className="transfer">
      <DialogTrigger>
        <Button>Export or hand in</Button>
        <Popover className="popover" placement="bottom start" offset={4}>
          <Dialog className="dialog" aria-label="Export your progress">
            <TextField value={name} onChange={setName} autoFocus>
              <Label>Your name, if it is for a teacher</Label>
              <Input className="input" />
            </TextField>
            <Button slot="close" onPress={save}>
              Save the file
            </Button>
          </Dialog>
        </Popover>
      </DialogTrigger>
      <FileTrigger onSelect={(files) => files?.[0] && merge(files[0])}>
        <Button>Import progress</Button>
      </FileTrigger>
      <FileTrigger acceptedFileTypes={['.zip']} onSelect={(files) => files?.[0] && open(files[0])}>
        <Button>Open a lesson's zip</Button>
      </FileTrigger>
      <p role="status">{message}</p>
    </div>
  );
}
