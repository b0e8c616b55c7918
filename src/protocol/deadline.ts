/** A call to a dead worker never settles, so each has a deadline and an answer to fall back on. */
export async function withDeadline<T>(call: Promise<T>, milliseconds: number, late: () => T): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const expiry = new Promise<void>((resolve) => {
    timer = setTimeout(resolve, milliseconds);
  });
  try {
    return await Promise.race([call, expiry.then(late)]);
  } finally {
    clearTimeout(timer);
  }
}
