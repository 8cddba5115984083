// A worker that has died or hangs says nothing, so only time can tell.

const BEAT = 1000; // patience is counted in these, so that a page's sleep, however long, costs only one

/** The answer, or nothing if it has not come in this many milliseconds. */
export async function within<Answer>(patience: number, answer: Promise<Answer>): Promise<Answer | undefined> {
  let timer: ReturnType<typeof setInterval> | undefined;
  const late = new Promise<undefined>((resolve) => {
    let waited = 0;
    timer = setInterval(() => {
      waited += BEAT;
      if (waited >= patience) resolve(undefined);
    }, BEAT);
  });
  try {
    return await Promise.race([answer, late]);
  } finally {
    clearInterval(timer);
  }
}
