/**
 * A box that scrolls, and that the keyboard can reach in order to scroll it.
 * @param {{ label: string, class?: string, busy?: boolean, box?: import('preact').Ref<HTMLDivElement> }
 *   & import('preact').DOMAttributes<HTMLDivElement>} props
 */
export function Scroller({ label, class: className = '', busy, box, ...rest }) {
  const reachable = /** @type {const} */ ({ role: 'group', tabIndex: 0, 'aria-label': label });
  return <div ref={box} class={`scrolls ${className}`} aria-busy={busy} {...reachable} {...rest} />;
}
