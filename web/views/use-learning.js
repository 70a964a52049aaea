import { runOptions } from '../link/scene.js';
import { useAnswer, useTyped } from '../ui/use-answer.js';
import { call } from '../worker/client.js';
import { useRun } from '../worker/use-run.js';

/**
 * Reads a scene's target and learns it, again whenever the visitor pauses after a change.
 * @param {import('../link/scene.js').Scene} scene
 * @param {boolean} [learns] or else only reads it
 */
export function useLearning(scene, learns = true) {
  /** @type {ReturnType<typeof runOptions>} */
  const options = JSON.parse(useTyped(JSON.stringify(runOptions(scene))));
  const { target } = options;
  const reading = useAnswer(
    (signal) =>
      target === undefined ? undefined : call('readTarget', [target, { members: 8 }], signal),
    [target],
  );
  const runs = useRun(!learns || reading.pending || reading.error ? undefined : options);
  const error = reading.error ?? runs.latest?.error;
  const isStale = runs.shown !== runs.latest;
  return {
    reading,
    ...runs,
    /** For the element around the views: they show an earlier run, and perhaps no other is coming. */
    staleness: { 'aria-busy': isStale && !error, inert: isStale && Boolean(error) },
  };
}
