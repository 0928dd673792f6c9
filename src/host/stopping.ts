const LOOK_EVERY_MS = 250;

/** Resolves when the host wants the bot to stop. */
export function askedToStop(): Promise<undefined> {
  return new Promise((resolve: (nothing: undefined) => void): void => {
    const stop = (): void => resolve(undefined);
    // The listeners stay, because under npm one Ctrl+C arrives twice.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, stop);
    if (process.env.npm_lifecycle_event !== 'start') return;
    // npm passes a signal on to its shell, which may die without passing it here.
    const shell = process.ppid;
    setInterval((): unknown => process.ppid !== shell && stop(), LOOK_EVERY_MS).unref();
  });
}
