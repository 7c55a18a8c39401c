// The files that the user has opened or started here, which the browser keeps. They are sent with every question.

/** The most for all of them together, in bytes. limits.go has room for it. */
const largest = 8 << 20;

/** @type {Record<string, string>} Each file's bytes, in base 64. */
let files = Object.create(null);
/** Counts this page's own changes to them. */
let changes = 0;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function settled(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @template T
 * @param {(store: IDBObjectStore) => IDBRequest<T>} use
 * @returns {Promise<T>}
 */
async function inStore(use) {
  const opening = indexedDB.open("tohit");
  opening.onupgradeneeded = () => opening.result.createObjectStore("files", { keyPath: "name" });
  const database = await settled(opening);
  const transaction = database.transaction("files", "readwrite");
  const request = use(transaction.objectStore("files"));
  await new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
  return request.result;
}

export function keptFiles() {
  return files;
}

/** @returns {Promise<boolean>} Whether they have changed, as another tab can make them. */
export async function reloadKept() {
  const changesThen = changes;
  /** @type {{name: string, data: string}[] | null} */
  const all = await inStore((store) => store.getAll()).catch(() => null);
  // Closing the picker brings the page's focus and its files at once, and a list from before them would lose them.
  if (!all || changes !== changesThen || (all.length === Object.keys(files).length && all.every(({ name, data }) => files[name] === data))) return false;
  files = Object.assign(Object.create(null), Object.fromEntries(all.map(({ name, data }) => [name, data])));
  return true;
}

/**
 * @param {string} name
 * @param {Blob} contents
 * @returns {Promise<boolean>} Whether it will outlast this visit.
 */
export async function keepFile(name, contents) {
  const others = Object.entries(files).reduce((sum, [other, data]) => sum + (other === name ? 0 : 0.75 * data.length), 0);
  if (others + contents.size > largest) throw new Error(`with it the files here would pass the limit of ${largest >> 20} MB in all; remove some`);
  const data = toBase64(new Uint8Array(await contents.arrayBuffer()));
  files[name] = data;
  changes++;
  return inStore((store) => store.put({ name, data })).then(() => true, () => false);
}

/**
 * @param {string} name
 * @returns {Promise<Blob>} What it held.
 */
export async function removeFile(name) {
  const contents = new Blob([fromBase64(files[name] ?? "")]);
  delete files[name];
  changes++;
  await inStore((store) => store.delete(name)).catch(() => null); // Then it was never kept.
  return contents;
}

/** @param {Uint8Array} bytes */
export function toBase64(bytes) {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

/** @param {string} text */
export function fromBase64(text) {
  return Uint8Array.from(atob(text), (c) => c.charCodeAt(0));
}
