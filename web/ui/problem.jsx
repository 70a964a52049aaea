/**
 * An error's message, or nothing.
 * @param {{ error?: import('./use-answer.js').Problem, id?: string }} props
 */
export function Problem({ error, id }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert" id={id}>
      {error.message}
    </p>
  );
}
