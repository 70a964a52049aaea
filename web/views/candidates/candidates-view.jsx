import './candidates.css';
import { useMemo, useState } from 'preact/hooks';
import { counted, numeral } from '../../math/spelling.js';
import { Choices } from '../../ui/choices.jsx';
import { SelectField } from '../../ui/fields.jsx';
import { Problem } from '../../ui/problem.jsx';
import { useAnswer, usePaused } from '../../ui/use-answer.js';
import { VirtualList } from '../../ui/virtual-list.jsx';
import { useInspection } from '../../worker/use-run.js';
import { CandidateCard, CandidateRow } from './candidate.jsx';
import { WhyNot } from './why-not.jsx';

/** @import { Candidate, CandidateFilter } from 'exreg' */
/** @import { ViewProps } from '../view.js' */

const STATUSES = /** @type {const} */ ([
  { value: 'all', text: 'All', title: 'Every candidate that the learner tested' },
  { value: 'kept', text: 'Kept', title: 'In the grammar shown' },
  { value: 'valid', text: 'Not needed', title: 'Valid so far, but the grammar does without it' },
  { value: 'refuted', text: 'Refuted', title: 'Makes a string that its head’s set lacks' },
]);
const PAGE = 24;
// Beyond this, a row's place in pixels is no longer exact in a double.
const LONGEST_LIST = 1e13;

/** @param {ViewProps} props */
export function CandidatesView(props) {
  const { run, step, scene, update } = props;
  const names =
    useInspection(run, 'hypothesis', [step]).value?.nonterminals.map(({ name }) => name) ?? [];
  const head = names.includes(scene.head) ? scene.head : '';
  /** @type {CandidateFilter} */
  const filter = {
    head: head || undefined,
    status: scene.status === 'all' ? undefined : scene.status,
  };

  return (
    <div class="view candidates">
      <div class="row">
        <Choices
          label="Status"
          options={[...STATUSES]}
          value={scene.status}
          onChange={(status) => update({ status })}
        />
        <SelectField
          inline
          label="Head"
          value={head}
          options={{ '': 'any', ...Object.fromEntries(names.map((name) => [name, name])) }}
          onChange={(head) => update({ head })}
        />
      </div>
      <WhyNot {...props} />
      <List key={JSON.stringify(filter)} run={run} step={step} filter={filter} />
      <Counts run={run} step={step} />
    </div>
  );
}

/** @param {Pick<ViewProps, 'run' | 'step'> & { filter: CandidateFilter }} props */
function List({ run, step, filter }) {
  const [pages, setPages] = useState({ offset: 0, limit: PAGE });
  const [opened, open] = useState(
    /** @type {{ list: unknown, candidate: Candidate } | undefined} */ (undefined),
  );
  const { value, error, pending } = useAnswer(
    async (signal) => ({
      ...(await run.ask('candidates', [step, { ...filter, ...pages }], signal)),
      ...pages,
    }),
    [run, step, pages.offset, pages.limit],
  );
  const list = useMemo(() => ({}), [run, step]);
  if (!value)
    return (
      <div class="candidate-list">
        <Problem error={error} />
      </div>
    );

  /**
   * Whole pages are asked for, so that a short scroll asks nothing.
   * @param {number} from
   * @param {number} to
   */
  const want = (from, to) => {
    const offset = Math.max(0, Math.floor(from / PAGE - 0.25)) * PAGE;
    setPages({ offset, limit: Math.max(1, Math.ceil((to - offset) / PAGE + 0.25)) * PAGE });
  };
  /** @param {number} index */
  const row = (index) => {
    const candidate = value.candidates[index - value.offset];
    return (
      candidate && <CandidateRow candidate={candidate} onOpen={() => open({ list, candidate })} />
    );
  };
  const length = Math.min(Number(value.total), LONGEST_LIST);
  return (
    <div class="candidate-list" aria-busy={pending}>
      {length === 0 && <p class="empty">There is no such candidate at this step.</p>}
      <VirtualList
        label={counted(value.total, 'candidate')}
        length={length}
        rowRems={2.75}
        row={row}
        onRange={want}
      />
      {opened?.list === list && (
        <CandidateCard candidate={opened.candidate} onClose={() => open(undefined)} />
      )}
    </div>
  );
}

/** @param {Pick<ViewProps, 'run' | 'step'>} props */
function Counts({ run, step }) {
  // Counting can take longer than learning, so it waits until the run and the visitor are at rest.
  const atRest = usePaused(step) === step && run.status !== 'running';
  const { value } = useInspection(run, 'counts', atRest ? [step] : undefined);
  const examined = run.steps
    .slice(0, step + 1)
    .reduce((sum, entry) => sum + (entry.examined ?? 0), 0);
  const { k, r, engine } = run.settings ?? {};
  const total = <strong>{value ? numeral(value.candidates) : '…'}</strong>;
  const bounds = (
    <>
      (<i>k</i>&nbsp;=&nbsp;{k}, <i>r</i>&nbsp;=&nbsp;{r})
    </>
  );
  return (
    <p class="caption counts">
      {engine === 'guided' ? (
        <>
          Algorithm 1 would have {total} candidates on these examples {bounds}. The guided search
          looked at <strong>{numeral(examined)}</strong>.
        </>
      ) : (
        <>
          The learner has {total} candidates over{' '}
          {value ? counted(value.nonterminals, 'nonterminal') : '…'} {bounds}, and keeps the{' '}
          <strong>{value?.valid ? numeral(value.valid) : '…'}</strong> that are valid so far.
        </>
      )}
    </p>
  );
}
