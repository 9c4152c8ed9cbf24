// Pictures that the library's data gives.
import type { ReactElement, ReactNode } from 'react';
import { RoundDiagram } from '../../library/cipher/RoundDiagram.tsx';
import { library, useYourListing } from '../../library/contents.ts';
import { figure } from '../../results/format.ts';
import { kernelAddress } from '../../workspace/route.ts';
import type { DirectiveProps } from './Text.tsx';

export function Round({ given: { cipher } }: DirectiveProps): ReactNode {
  const family = library.families.find(({ name }) => name === cipher);
  return family && <RoundDiagram diagram={family.diagram} />;
}

/** A cipher's kernels from the slowest to the fastest, with the learner's if it is a whole one. */
export function Descent({ given: { cipher } }: DirectiveProps): ReactElement {
  const kernels = [useYourListing() ?? [], library.listings.filter(({ origin }) => origin === 'ours')]
    .flat()
    .filter(({ family }) => family === cipher)
    .sort((a, b) => b.perByte - a.perByte);
  return (
    <table className="descent">
      <thead>
        <tr>
          <th>Cycles</th>
          <th className="number">a block</th>
          <th className="number">a bit</th>
        </tr>
      </thead>
      <tbody>
        {kernels.map(({ id, origin, title, perBlock, perByte }) => (
          <tr key={id}>
            <th scope="row">
              {origin === 'yours' ? (
                <b>Yours</b>
              ) : (
                <a className="link" href={kernelAddress(id)}>
                  {title}
                </a>
              )}
              <span style={{ width: `${(100 * perByte) / kernels[0].perByte}%` }} />
            </th>
            <td className="number">{perBlock === undefined ? '–' : figure(perBlock, 0)}</td>
            <td className="number">{(perByte / 8).toFixed(1)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
