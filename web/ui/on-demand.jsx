import { useAnswer } from './use-answer.js';

/**
 * A component whose code is fetched when it is first shown.
 * @template {object} Props
 * @param {() => Promise<import('preact').ComponentType<Props>>} load
 * @returns {import('preact').FunctionComponent<Props>}
 */
export function onDemand(load) {
  /** @type {import('preact').ComponentType<Props> | undefined} */
  let Loaded;
  return (props) => {
    const { error } = useAnswer(async () => {
      Loaded ??= await load();
    }, []);
    if (Loaded) return <Loaded {...props} />;
    if (!error) return null;
    return (
      <p class="problem" role="alert">
        This part of the page could not be loaded. You may be offline, or the site may have been
        updated.{' '}
        <button type="button" onClick={() => location.reload()}>
          Reload
        </button>
      </p>
    );
  };
}
