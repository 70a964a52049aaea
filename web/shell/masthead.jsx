import { ThemeButton } from './theme-button.jsx';

// Where the visitor last was in each section, so that leaving one loses nothing.
const lastVisited = new Map([
  ['playground', '#'],
  ['tutorial', '#tutorial'],
  ['exercises', '#exercises'],
]);

/** @param {{ section: string, children?: import('preact').ComponentChildren }} props */
export function Masthead({ section, children }) {
  const leave = () => {
    if (section === 'playground') lastVisited.set(section, location.hash || '#');
  };
  return (
    <header class="masthead">
      <span class="wordmark">
        exreg<sup aria-hidden="true">◁</sup>
      </span>
      <nav aria-label="Sections">
        {[...lastVisited].map(([name, href]) => (
          <a
            key={name}
            href={href}
            aria-current={name === section ? 'page' : undefined}
            onClick={leave}
          >
            {name[0].toUpperCase() + name.slice(1)}
          </a>
        ))}
      </nav>
      <div class="actions">
        {children}
        <ThemeButton />
      </div>
    </header>
  );
}
