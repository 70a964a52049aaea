import './figure.css';
import { useState } from 'preact/hooks';
import { writeLink } from '../link/link.js';
import { entryOf, makeScene, TABS } from '../link/scene.js';
import { Notation } from '../math/notation.jsx';
import { ReadAs } from '../math/read-as.jsx';
import { Problem } from '../ui/problem.jsx';
import { useAnswer, usePaused } from '../ui/use-answer.js';
import { useLearning } from './use-learning.js';
import { Verdict } from './verdict.jsx';
import { VIEW_NAMES } from './view.js';
import { View } from './views.jsx';

/** @import { Scene } from '../link/scene.js' */

/**
 * Some of the playground's views, on a run of their own.
 * @param {object} props
 * @param {Partial<Scene>} props.scene how it opens; the reader may then step and type
 * @param {Scene['embed']} props.views
 * @param {(at: { run: import('./view.js').ViewProps['run'], scene: Scene }) => import('preact').ComponentChildren} [props.children]
 *   draws something more from the same run, above the views
 */
export function Figure({ scene: opening, views, children }) {
  const [scene, setScene] = useState(() => makeScene(opening));
  /** @param {Partial<Scene>} changes */
  const update = (changes) => setScene((scene) => ({ ...scene, ...changes }));
  const { reading, latest, shown, staleness } = useLearning(scene);
  const atRest = usePaused(scene);
  const view = TABS.find((tab) => views.includes(tab)) ?? scene.view;
  const link = useAnswer(() => writeLink({ ...atRest, view, embed: [] }), [atRest]).value;

  /** @param {Scene['embed'][number]} name */
  const content = (name) => {
    if (name === 'target')
      return reading.value ? (
        <ReadAs reading={reading.value} />
      ) : (
        scene.oracle && entryOf(scene)?.title
      );
    if (name === 'verdict') return latest && <Verdict run={latest} update={update} />;
    return <View name={name} run={shown} scene={scene} update={update} />;
  };
  // A run that needs attention says so even if the figure has no place for its verdict.
  const needsVerdict = latest && latest.status !== 'done' && !views.includes('verdict');

  return (
    <Notation class="figure" spaced={shown?.spaced}>
      <Problem error={reading.error} />
      {shown && children?.({ run: shown, scene })}
      <div class="figure-views" {...staleness}>
        {views.map((name) => (
          <div key={name} class={`pane pane-${name}`}>
            <p class="label">{VIEW_NAMES[name]}</p>
            {content(name)}
          </div>
        ))}
      </div>
      <div class="figure-foot">
        {needsVerdict && <Verdict run={latest} brief />}
        <a
          href={`#${link ?? ''}`}
          target={window.top === window ? undefined : '_blank'}
          rel="noopener"
        >
          Open in the playground
        </a>
      </div>
    </Notation>
  );
}
