// The fragment is the only address there is, so the site works from any folder of any host.

import { useEffect, useState } from 'preact/hooks';

/**
 * The fragment of the address that the visitor last went to, without its `#`. A page that records
 * its own state with `history.pushState` or `replaceState` is not disturbed by doing so.
 * @returns {{ fragment: string }} a new object for each visit, even to the same fragment
 */
export function useVisit() {
  const current = () => ({ fragment: location.hash.slice(1) });
  const [visit, setVisit] = useState(current);
  useEffect(() => {
    const listener = () => setVisit(current());
    addEventListener('popstate', listener);
    return () => removeEventListener('popstate', listener);
  }, []);
  return visit;
}

/** The full address of a fragment of this site. @param {string} fragment */
export function addressOf(fragment) {
  return new URL(`#${fragment}`, location.href).href;
}
