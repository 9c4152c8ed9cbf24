import { type ReactElement, useState } from 'react';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { figure } from '../../results/format.ts';
import { hexOf } from '../places.ts';

const [ROW, PAGE] = [16, 128];

interface Props {
  name: string;
  address: number;
  size: number;
  /** The whole memory. */
  bytes: Uint8Array;
  before?: Uint8Array;
  onPick?(address: number): void;
}

/** A named run of bytes in hex, a page at a time. */
export function Dump({ name, address, size, bytes, before, onPick }: Props): ReactElement {
  const [page, setPage] = useState(0);
  const pages = Math.ceil(size / PAGE);
  const start = address + PAGE * Math.min(page, Math.max(0, pages - 1));
  const addresses = Array.from(
    { length: Math.max(0, Math.min(PAGE, address + size - start)) },
    (_, offset) => start + offset,
  );
  return (
    <section className="dump" aria-label={name}>
      <header className="inside-row">
        <h3>
          <code>{name}</code> <span className="muted">{figure(size)} bytes</span>
        </h3>
        {pages > 1 && (
          <span className="inside-end">
            <Button
              quiet
              aria-label={`Earlier bytes of ${name}`}
              isDisabled={page === 0}
              onPress={() => setPage(page - 1)}
            >
              <Icon name="left" />
            </Button>
            <Button
              quiet
              aria-label={`Later bytes of ${name}`}
              isDisabled={page >= pages - 1}
              onPress={() => setPage(page + 1)}
            >
              <Icon name="right" />
            </Button>
          </span>
        )}
      </header>
      <div>
        {addresses.flatMap((at) => [
          (at - start) % ROW === 0 && (
            <span key={`row ${at}`} className="muted">
              {hexOf(at, 4)}
            </span>
          ),
          onPick ? (
            <button
              key={at}
              type="button"
              className="byte"
              data-changed={(before && before[at] !== bytes[at]) || undefined}
              onClick={() => onPick(at)}
            >
              {hexOf(bytes[at], 2)}
            </button>
          ) : (
            <span key={at}>{hexOf(bytes[at], 2)}</span>
          ),
        ])}
      </div>
    </section>
  );
}
