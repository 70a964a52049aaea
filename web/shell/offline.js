// Long enough for the first grammar to have the network to itself.
const HEAD_START_MS = 2000;

/** Stores the whole site for offline use. */
export function keepOffline() {
  if (import.meta.env.DEV) return;
  // Refused over plain HTTP and in some frames. The page then works online only.
  setTimeout(() => navigator.serviceWorker?.register('./sw.js').catch(() => {}), HEAD_START_MS);
}
