export interface Source {
  /** As a table names it. */
  name: string;
  citation: string;
}

export const PAPAGIANNOPOULOS: Source = {
  name: 'Papagiannopoulos',
  citation: `Papagiannopoulos, "High-throughput implementations of lightweight ciphers in the AVR ATtiny architecture", master's thesis, Radboud University`,
};

export const BAO: Source = {
  name: 'Bao et al.',
  citation:
    'Bao, Zhang, Luo and Lin, "Bitsliced Implementations of the PRINCE, LED and RECTANGLE Block Ciphers on AVR 8-Bit Microcontrollers"',
};

export const ALBRECHT: Source = {
  name: 'Albrecht et al.',
  citation:
    'Albrecht, Driessen, Kavun, Leander, Paar and Yalçın, "Block Ciphers – Focus On The Linear Layer (feat. PRIDE)", CRYPTO 2014',
};

export function felics(implementation: string): Source {
  return {
    name: `FELICS ${implementation}`,
    citation: `FELICS, the University of Luxembourg's benchmark of lightweight ciphers, implementation ${implementation}`,
  };
}

export function repository(path: string): Source {
  return { name: path, citation: `github.com/${path}` };
}

export const MEISER: Source = {
  name: 'Meiser',
  citation: `Meiser, "Efficient Implementation of Stream Ciphers on Embedded Processors", master's thesis, Ruhr University Bochum, 2007`,
};

export const HUTTER: Source = {
  name: 'Hutter and Schwabe',
  citation: 'Hutter and Schwabe, "NaCl on 8-bit AVR Microcontrollers", AFRICACRYPT 2013',
};
