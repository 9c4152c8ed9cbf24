import { type ReactElement, useEffect, useState } from 'react';
import { FieldError, Input, Label, Text, TextField } from 'react-aria-components';
import { counted, type KernelFacts, type RunResult, type Sources } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { Segments } from '../../controls/Segments.tsx';
import { engine } from '../../engine-worker/client.ts';
import { lookInside, OWN_INPUT } from '../../inside/store.ts';
import { type Field, fieldsFor, inputOf, paddingOf, readHex, typeField, useTyped } from '../own-input.ts';
import { Bytes } from './Bytes.tsx';
import { Diagnostics } from './Diagnostics.tsx';

/** Runs the kernel on a key and data of the user's own, again at each edit. */
export function OwnInput({ kernel, sources }: { kernel: KernelFacts; sources: Sources }): ReactElement {
  const typed = useTyped();
  const directions = kernel.roles.filter((role) => role === 'encrypt' || role === 'decrypt');
  const direction = directions.includes(typed.direction) ? typed.direction : directions[0];
  const { key, iv, data } = fieldsFor(kernel, typed);
  const [result, setResult] = useState<RunResult>();

  useEffect(() => {
    setResult(undefined);
    const input = inputOf(direction, { key, iv, data });
    if (typeof input === 'string') return;
    const aborter = new AbortController();
    const { signal } = aborter;
    engine.run(sources, input, { signal }).then(
      (ran) => signal.aborted || setResult(ran),
      ({ message }: Error) =>
        signal.aborted || setResult({ status: 'error', refusal: message, wrongBytes: [], diagnostics: [] }),
    );
    return () => aborter.abort();
  }, [sources, direction, key, iv, data]);

  return (
    <div className="own-input">
      <HexFields kernel={kernel} />
      {directions.length > 1 && (
        <div className="field">
          <span className="muted">Direction</span>
          <Segments
            label="Direction"
            choices={directions}
            value={direction}
            onChange={(chosen) => useTyped.setState({ direction: chosen })}
          />
        </div>
      )}
      {!kernel.unbound && (
        <div className="field">
          <span className="muted">Output</span>
          <output aria-label="Output">{result && <Outcome result={result} />}</output>
        </div>
      )}
      <Button onPress={() => lookInside(direction, OWN_INPUT)}>Debug this input</Button>
    </div>
  );
}

export function HexFields({ kernel }: { kernel: KernelFacts }): ReactElement {
  const { key, iv, data } = fieldsFor(kernel, useTyped());
  if (kernel.unbound) return <p className="muted">This program takes no key or data until it is bound.</p>;
  return (
    <>
      {kernel.keyBytes > 0 && (
        <HexField kernel={kernel} field="key" label={`Key, ${counted(kernel.keyBytes, 'byte')}`} text={key} />
      )}
      {iv !== undefined && (
        <HexField kernel={kernel} field="iv" label={`IV, ${counted(kernel.ivBytes, 'byte')}`} text={iv} />
      )}
      <HexField kernel={kernel} field="data" label="Data" text={data} note={paddingOf(kernel, data)} />
    </>
  );
}

function HexField({
  kernel,
  field,
  label,
  text,
  note,
}: {
  kernel: KernelFacts;
  field: Field;
  label: string;
  text: string;
  note?: string;
}): ReactElement {
  const bytes = readHex(text);
  return (
    <TextField
      className="field"
      value={text}
      isInvalid={typeof bytes === 'string'}
      onChange={(value) => typeField(kernel, field, value)}
    >
      <Label className="muted">{label}</Label>
      <Input className="input bytes" spellCheck={false} autoComplete="off" />
      <Text slot="description" className="muted" hidden={!note}>
        {note}
      </Text>
      <FieldError className="refusal">{typeof bytes === 'string' && bytes}</FieldError>
    </TextField>
  );
}

function Outcome({
  result: { status, output, expected, wrongBytes, refusal, diagnostics },
}: {
  result: RunResult;
}): ReactElement {
  if (refusal) return <span className="refusal">{refusal}</span>;
  if (output === undefined)
    return <Diagnostics diagnostics={diagnostics.filter(({ severity }) => severity === 'error')} />;
  return (
    <>
      <Bytes hex={output} wrong={wrongBytes} />
      {status === 'pass' && <span className="muted">The model agrees.</span>}
      {status === 'wrong' && expected && (
        <span className="refusal">
          The model gives <Bytes hex={expected} />
        </span>
      )}
    </>
  );
}
