/**
 * An error's message, or nothing.
 * @param {{ error?: import('./use-answer.js').Problem, id?: string, placed?: boolean }} props
 *   `placed` adds the place in the text
 */
export function Problem({ error, id, placed }) {
  if (!error) return null;
  return (
    <p class="problem" role="alert" id={id}>
      {error.message}
      {placed && error.line !== undefined && ` (line ${error.line}, column ${error.column})`}
    </p>
  );
}
