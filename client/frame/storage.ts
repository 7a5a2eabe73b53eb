/** A sandboxed page has no storage of its own. These stand in for it, and the shell keeps their content. */
import type { Stored } from "./messages.ts";

function createStorage(items: Map<string, string>, changed: () => void): Storage {
  const methods = {
    get length() {
      return items.size;
    },
    key: (index: number) => [...items.keys()][index] ?? null,
    getItem: (key: unknown) => items.get(String(key)) ?? null,
    setItem(key: unknown, value: unknown) {
      items.set(String(key), String(value));
      changed();
    },
    removeItem(key: unknown) {
      items.delete(String(key));
      changed();
    },
    clear() {
      items.clear();
      changed();
    },
  };
  return new Proxy(methods, {
    get: (_, key) => (key in methods ? Reflect.get(methods, key) : items.get(String(key))),
    has: (_, key) => key in methods || items.has(String(key)),
    set: (_, key, value) => methods.setItem(key, value) === undefined,
    deleteProperty: (_, key) => methods.removeItem(key) === undefined,
    ownKeys: () => [...items.keys()],
    getOwnPropertyDescriptor: (_, key) =>
      items.has(String(key))
        ? { value: items.get(String(key)), enumerable: true, configurable: true, writable: true }
        : undefined,
  });
}

export function installStorage(stored: Stored, save: (stored: Stored) => void): void {
  const [local, session, cookies] = [new Map(stored.local), new Map(stored.session), new Map(stored.cookies)];
  const changed = (): void => save({ local: [...local], session: [...session], cookies: [...cookies] });
  Object.defineProperties(window, {
    localStorage: { value: createStorage(local, changed) },
    sessionStorage: { value: createStorage(session, changed) },
  });
  Object.defineProperty(document, "cookie", {
    get: () => [...cookies].map((cookie) => cookie.join("=")).join("; "),
    set(text: unknown) {
      const [name = "", ...value] = (String(text).split(";")[0] ?? "").split("=");
      cookies.set(name.trim(), value.join("=").trim());
      changed();
    },
  });
}
