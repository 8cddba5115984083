// Notices when a download has gone quiet.

export const STALLED_AFTER = 10_000; // milliseconds without a byte

/** Call the result with true as the download begins and whenever bytes arrive, and with false when it is over. */
export function watchForStall(onStall: () => void): (downloading: boolean) => void {
  let timer: ReturnType<typeof setTimeout> | undefined;
  return (downloading) => {
    clearTimeout(timer);
    if (downloading) timer = setTimeout(onStall, STALLED_AFTER);
  };
}
