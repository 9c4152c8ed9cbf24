import './diagram.css';
import type { ReactElement } from 'react';
import type { Diagram, DiagramNode } from '../../../library/diagram.ts';

export function RoundDiagram({
  diagram: { caption, width, height, nodes, wires },
}: {
  diagram: Diagram;
}): ReactElement {
  return (
    <figure className="diagram">
      <svg viewBox={`0 0 ${width} ${height}`} width={width} role="img" aria-label={caption}>
        <marker id="arrow" viewBox="0 0 8 8" refX={8} refY={4} markerWidth={7} markerHeight={7} orient="auto">
          <path d="M0 0l8 4l-8 4z" />
        </marker>
        {wires.map(({ points, arrow }) => (
          <polyline
            key={String(points)}
            points={points.join(' ')}
            markerEnd={arrow ? 'url(#arrow)' : undefined}
          />
        ))}
        {nodes.map((node) => (
          <g key={`${node.x} ${node.y}`} className={node.kind} transform={`translate(${node.x} ${node.y})`}>
            <Figure node={node} />
          </g>
        ))}
      </svg>
      <figcaption className="muted">{caption}</figcaption>
    </figure>
  );
}

const GATES: Record<string, string> = {
  '⊕': 'M-9 0a9 9 0 1018 0a9 9 0 10-18 0h18M0-9v18',
  '⊞': 'M-9-9h18v18h-18zM-9 0h18M0-9v18',
  '∧': 'M-9 0a9 9 0 1018 0a9 9 0 10-18 0M-4 4L0-5L4 4',
};

function Figure({ node: { kind, label, width, height } }: { node: DiagramNode }): ReactElement {
  if (kind === 'junction') return <circle r={2} />;
  if (kind === 'gate') return <path d={GATES[label]} />;
  return (
    <>
      {kind === 'box' && <rect x={-width / 2} y={-height / 2} width={width} height={height} rx={3} />}
      <text y={4}>{label}</text>
    </>
  );
}
