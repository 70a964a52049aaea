import { firstAnswer } from '../worker/pool.js';

/** @param {number} seconds */
const pause = (seconds) => new Promise((resume) => setTimeout(resume, 1000 * seconds));

/** Stores the whole site for offline use, once that no longer slows the first grammar down. */
export async function keepOffline() {
  if (import.meta.env.DEV) return;
  // Some pages have no use for the learner.
  await Promise.race([firstAnswer.then(() => pause(1)), pause(10)]);
  // Refused over plain HTTP and in some frames. The page then works online only.
  await navigator.serviceWorker?.register('./sw.js').catch(() => {});
}
