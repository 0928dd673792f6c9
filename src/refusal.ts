/**
 * A private "no" that names its cause and says what would work. Nothing has changed when one is thrown.
 * It is not an Error: panels and autopilot meet thousands, and a stack trace would be most of their cost.
 */
export class Refusal {
  constructor(readonly message: string) {}
}

export function refuse(message: string): never {
  throw new Refusal(message);
}

/** What a check returns, unless it refuses. */
export function allowed<T>(check: () => T): T | undefined {
  const result = attempt(check);
  return result instanceof Refusal ? undefined : result;
}

/** Runs a check, and hands back its refusal in place of throwing it. */
export function attempt<T>(check: () => T): T | Refusal {
  try {
    return check();
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown;
    throw thrown;
  }
}
