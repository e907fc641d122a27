/** Small settings that outlive the page. */

export interface Stored<T> {
  /** Assign to it to change it: a change within an object is neither seen nor saved. */
  value: T;
}

/** Whatever was saved in another shape than the fallback's is ignored. */
export function stored<T>(key: string, fallback: T): Stored<T> {
  let value = $state.raw(fitted(read(key), fallback));
  return {
    get value() {
      return value;
    },
    set value(next) {
      value = next;
      try {
        localStorage.setItem(key, JSON.stringify(next));
      } catch {
        // With storage blocked or full, the setting lasts until the page closes.
      }
    },
  };
}

function read(key: string): unknown {
  try {
    return JSON.parse(localStorage.getItem(key) ?? '');
  } catch {
    return undefined;
  }
}

function fitted<T>(saved: unknown, fallback: T): T {
  if (saved === undefined) return fallback;
  if (fallback === null) return saved as T;
  if (kindOf(saved) !== kindOf(fallback)) return fallback;
  if (kindOf(fallback) !== 'object') return saved as T;
  const fields = { ...(saved as Record<string, unknown>) };
  for (const [name, field] of Object.entries(fallback as object)) {
    fields[name] = fitted<unknown>(fields[name], field);
  }
  return fields as T;
}

function kindOf(value: unknown): string {
  return value === null ? 'null' : Array.isArray(value) ? 'array' : typeof value;
}
