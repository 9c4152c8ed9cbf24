import { memo, type ReactElement, type ReactNode, useState } from 'react';
import { counted } from '../../../engine/index.ts';
import { Button } from '../../controls/Button.tsx';
import { Icon } from '../../controls/Icon.tsx';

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
  const [wanted, setPage] = useState(0);
  const pages = Math.ceil(size / PAGE);
  const page = Math.min(wanted, Math.max(0, pages - 1));
  const start = address + PAGE * page;
  return (
    <section className="dump" aria-label={name}>
      <Heading {...{ name, size, page, pages, setPage }} />
      {children(start, Math.min(start + PAGE, address + size))}
    </section>
  );
}

interface HeadingProps extends Pick<Props, 'name' | 'size'> {
  page: number;
  pages: number;
  setPage(page: number): void;
}

const Heading = memo(
  ({ name, size, page, pages, setPage }: HeadingProps): ReactElement => (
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
            onPress={() => setPage(Math.max(0, page - 1))}
          >
            <Icon name="left" />
          </Button>
          <Button
            quiet
            aria-label={`Later bytes of ${name}`}
            aria-disabled={page >= pages - 1}
            onPress={() => setPage(Math.min(pages - 1, page + 1))}
          >
            <Icon name="right" />
          </Button>
        </span>
      )}
    </header>
  ),
);
