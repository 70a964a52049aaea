import { useEffect, useState } from 'preact/hooks';
import { Icon, IconButton } from '../../ui/icon.jsx';

/** @typedef {{ steps: import('exreg').Step[], step: number, goTo: (step: number) => void }} Position */

// Playing lingers where there is something to read.
const CHANGED_MS = 1800;
const KEPT_MS = 300;
const LONGEST_LULL_MS = 1500;

/** @param {Position} props */
export function Player({ steps, step, goTo }) {
  const [playing, setPlaying] = useState(false);
  const last = steps.length - 1;
  const before = Math.max(
    0,
    steps.findLastIndex(({ changed }, i) => changed && i < step),
  );
  const after = steps.findIndex(({ changed }, i) => (changed && i > step) || i === last);

  useEffect(() => {
    if (!playing) return;
    if (step >= last) return setPlaying(false);
    const lull = Math.min(KEPT_MS, LONGEST_LULL_MS / (after - before));
    const timer = setTimeout(() => goTo(step + 1), steps[step].changed ? CHANGED_MS : lull);
    return () => clearTimeout(timer);
  }, [playing, step]);

  const toggle = () => {
    if (!playing && step === last) goTo(0);
    setPlaying(!playing);
  };
  /** @param {number} index */
  const jump = (index) => () => {
    setPlaying(false);
    goTo(index);
  };
  return (
    <div class="player">
      <button type="button" class="primary" onClick={toggle}>
        <Icon name={playing ? 'pause' : 'play'} />
        {playing ? 'Pause' : 'Play'}
      </button>
      <IconButton icon="first" label="First step" onClick={jump(0)} />
      <IconButton icon="previousChange" label="Previous change" onClick={jump(before)} />
      <IconButton icon="previous" label="Previous step" onClick={jump(step - 1)} />
      <IconButton icon="next" label="Next step" onClick={jump(step + 1)} />
      <IconButton icon="nextChange" label="Next change" onClick={jump(after)} />
      <IconButton icon="last" label="Last step" onClick={jump(last)} />
      <span class="position">
        step {step + 1} of {steps.length}
      </span>
    </div>
  );
}
