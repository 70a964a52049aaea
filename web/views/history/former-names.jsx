import { Name } from '../../math/notation.jsx';
import { joined } from '../../math/word.jsx';
import { useAnswer } from '../../ui/use-answer.js';

/**
 * The nonterminals that a step dropped, and the letters that it gave to other sets. Unless that is
 * said, a production can seem both to fall and to stay, or to be about nothing on the page.
 * @param {Pick<import('../view.js').ViewProps, 'run' | 'step'>} props
 */
export function FormerNames({ run, step }) {
  const { value, pending } = useAnswer(
    async (signal) => {
      const before = (await run.ask('hypothesis', [step - 1], signal)).nonterminals;
      const after = (await run.ask('hypothesis', [step], signal)).nonterminals;
      const now = new Map(after.map(({ name, text }) => [name, text]));
      return {
        dropped: before.filter(({ name }) => !now.has(name)),
        reused: before.filter(({ name, text }) => now.has(name) && now.get(name) !== text),
      };
    },
    [run, step],
  );
  if (pending || !value) return <span aria-busy={pending} />;
  return (
    <>
      <Fate nonterminals={value.dropped} one="is gone" many="are gone" />
      <Fate nonterminals={value.reused} one="now names another set" many="now name other sets" />
    </>
  );
}

/** @param {{ nonterminals: { name: string }[], one: string, many: string }} props */
function Fate({ nonterminals, one, many }) {
  if (nonterminals.length === 0) return null;
  const names = nonterminals.map(({ name }) => <Name name={name} />);
  return (
    <>
      {' '}
      {joined(names, ', ')} {names.length === 1 ? one : many}.
    </>
  );
}
