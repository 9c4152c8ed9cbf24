import 'katex/dist/katex.min.css';
import './text.css';
import type { Nodes, Root } from 'mdast';
import { memo, type ReactElement, type ReactNode } from 'react';
import Markdown, { type Components } from 'react-markdown';
import rehypeKatex from 'rehype-katex';
import remarkDirective from 'remark-directive';
import remarkGfm from 'remark-gfm';
import remarkMath from 'remark-math';
import { Bits } from './Bits.tsx';
import { Descent, Round } from './charts.tsx';
import { Cite, Predict, Run } from './figures.tsx';
import { Look } from './Look.tsx';

export interface DirectiveProps {
  given: Record<string, string | undefined>;
  children?: ReactNode;
}

const DIRECTIVES = new Map<string, (props: DirectiveProps) => ReactNode>(
  Object.entries({
    run: Run,
    cite: Cite,
    predict: Predict,
    look: Look,
    round: Round,
    descent: Descent,
    bits: Bits,
  }),
);

/** Marks our directives, and blocks of `bits`, for `Directive`. Any other stays the text that it was, as in `r25:r24`. */
function markDirectives(): (tree: Root, file: { value: unknown }) => void {
  const mark = (node: Nodes, source: string): Nodes => {
    const as = (name: string, given: object): Nodes['data'] => ({
      hName: 'output',
      hProperties: { name, value: JSON.stringify(given) },
    });
    if (node.type === 'code' && node.lang === 'bits')
      return { type: 'paragraph', children: [], data: as('bits', { rows: node.value }) };
    if (
      node.type === 'textDirective' ||
      node.type === 'leafDirective' ||
      node.type === 'containerDirective'
    ) {
      if (!DIRECTIVES.has(node.name))
        return { type: 'text', value: source.slice(node.position?.start.offset, node.position?.end.offset) };
      node.data = as(node.name, node.attributes ?? {});
    }
    if ('children' in node)
      node.children = node.children.map((child) => mark(child, source)) as typeof node.children;
    return node;
  };
  return (tree, file) => void mark(tree, String(file.value));
}

const COMPONENTS: Components = {
  output({ name = '', children, node }) {
    const Directive = DIRECTIVES.get(name);
    return Directive && <Directive given={JSON.parse(String(node?.properties.value))}>{children}</Directive>;
  },
  a: ({ href = '', children }) => (
    <a
      className="link"
      href={href}
      {...(href.startsWith('#') ? {} : { target: '_blank', rel: 'noreferrer' })}
    >
      {children}
    </a>
  ),
  // The site asks nothing of another origin.
  img: ({ alt }) => alt,
};

/** A lesson's Markdown. HTML in it stays text, so a handed-out lesson can run no script. */
export const Text = memo(
  ({ markdown }: { markdown: string }): ReactElement => (
    <div className="lesson-text">
      <Markdown
        remarkPlugins={[remarkGfm, remarkMath, remarkDirective, markDirectives]}
        rehypePlugins={[rehypeKatex]}
        components={COMPONENTS}
      >
        {markdown}
      </Markdown>
    </div>
  ),
);
