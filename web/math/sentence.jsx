/**
 * A sentence from the learner.
 * @param {{ text: string }} props
 */
export function Sentence({ text }) {
  return <>{text}</>;
}
