import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { counted } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';
import { keptPages } from '../kept-place.ts';

const PAGE = 128;

interface Props {
  name: string;
  address: number;
  size: number;
  /** Shows the bytes from `start` up to `end`. */
  children(start: number, end: number): ReactNode;
}

/** A named run of bytes, a page at a time. */
export function Dump({ name, address, size, children }: Props): ReactElement {
  const [wanted, setWanted] = useState(keptPages.get(name) ?? 0);
  const pages = Math.ceil(size / PAGE);
  const page = Math.min(wanted, Math.max(0, pages - 1));
  const start = address + PAGE * page;
  return (
    <section className="dump" aria-label={name}>
      <Heading {...{ name, size, page, pages }} onTurn={setWanted} />
      {children(start, Math.min(start + PAGE, address + size))}
    </section>
  );
}

interface HeadingProps extends Pick<Props, 'name' | 'size'> {
  page: number;
  pages: number;
  onTurn(page: number): void;
}

const Heading = memo(({ name, size, page, pages, onTurn }: HeadingProps): ReactElement => {
  const turnTo = (next: number): void => {
    keptPages.set(name, next);
    onTurn(next);
  };
  return (
    <header className="inside-row">
      <h3>
        <code>{name}</code> <span className="muted">{counted(size, 'byte')}</span>
      </h3>
      {/* A button that is truly disabled would drop the focus. */}
      {pages > 1 && (
        <span className="inside-end">
          <Button
            quiet
            aria-label={`Earlier bytes of ${name}`}
            aria-disabled={page === 0}
            onPress={() => turnTo(Math.max(0, page - 1))}
          >
            <Icon name="left" />
          </Button>
          <Button
            quiet
            aria-label={`Later bytes of ${name}`}
            aria-disabled={page >= pages - 1}
            onPress={() => turnTo(Math.min(pages - 1, page + 1))}
          >
            <Icon name="right" />
          </Button>
        </span>
      )}
    </header>
  );
});
