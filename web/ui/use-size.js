import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/**
 * The size of an element's content in pixels, and the size of a rem, which grows with the screen.
 * @template {Element} [E=HTMLDivElement]
 */
export function useSize() {
  const ref = useRef(/** @type {E | null} */ (null));
  const [size, setSize] = useState({ width: 0, height: 0, rem: 16 });
  useLayoutEffect(() => {
    const observer = new ResizeObserver(
      ([
        {
          contentRect: { width, height },
        },
      ]) => {
        const rem = Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
        // Drawing inside the observer's own turn would resize what it observes.
        requestAnimationFrame(() => setSize({ width, height, rem }));
      },
    );
    if (ref.current) observer.observe(ref.current);
    return () => observer.disconnect();
  }, []);
  return { ref, ...size };
}
