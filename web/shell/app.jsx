import './shell.css';
import { useEffect } from 'preact/hooks';
import { Playground } from '../playground/playground.jsx';
import { onDemand } from '../ui/on-demand.jsx';
import { Masthead } from './masthead.jsx';
import { useVisit } from './route.js';

// A folder with a page.jsx is a section: `#exercises/a/b` shows its default export with `path="a/b"`.
const sections = new Map(
  Object.entries(import.meta.glob('../*/page.jsx', { import: 'default' })).map(([file, load]) => [
    file.split('/')[1],
    onDemand(/** @type {() => Promise<import('preact').ComponentType<{ path: string }>>} */ (load)),
  ]),
);

export function App() {
  const visit = useVisit();
  const [name, ...path] = visit.fragment.split('/');
  const Section = sections.get(name);

  useEffect(() => {
    if (Section) scrollTo(0, 0);
  }, [visit]);

  if (!Section) return <Playground visit={visit} />;
  return (
    <>
      <Masthead section={name} />
      <main>
        <Section path={path.join('/')} />
      </main>
    </>
  );
}
