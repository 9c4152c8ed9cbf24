export type Role = 'setup' | 'iv' | 'encrypt' | 'decrypt';
