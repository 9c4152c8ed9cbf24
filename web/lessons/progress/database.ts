import { type IDBPDatabase, openDB } from 'idb';

let connection: Promise<IDBPDatabase> | undefined;

/** Standings by `keyOf`, and the files of handed-out lessons by their names. */
export async function database(): Promise<IDBPDatabase> {
  connection ??= openDB('avr-cipher-lab-lessons', 1, {
    upgrade(created) {
      created.createObjectStore('standings');
      created.createObjectStore('handouts');
    },
  });
  return connection;
}
