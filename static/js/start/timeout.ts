// A worker that has died or hangs sends no message, so only a timeout can detect it.

const TICK = 1000; // milliseconds. Time is counted in ticks, so a page that was suspended loses only one.

/** The answer, or undefined if it has not come in this many milliseconds. */
export async function within<Answer>(limit: number, answer: Promise<Answer>): Promise<Answer | undefined> {
  let timer: ReturnType<typeof setInterval> | undefined;
  const late = new Promise<undefined>((resolve) => {
    let waited = 0;
    timer = setInterval(() => {
      waited += TICK;
      if (waited >= limit) resolve(undefined);
    }, TICK);
  });
  try {
    return await Promise.race([answer, late]);
  } finally {
    clearInterval(timer);
  }
}
