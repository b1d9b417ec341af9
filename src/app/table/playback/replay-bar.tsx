import { ChevronLeft, ChevronRight, Pause, Play } from 'lucide-react';
import { useEffect, useState } from 'react';
import { Button, IconButton } from '../../ui/button';
import { BEAT_MS } from './use-playback';

interface ReplayBarProps {
  step: number;
  last: number;
  goTo(step: number | undefined): void;
}

export function ReplayBar({ step, last, goTo }: ReplayBarProps) {
  const [wantsPlay, setPlaying] = useState(false);
  const isPlaying = wantsPlay && step < last;
  useEffect(() => {
    if (!isPlaying) return;
    const timer = setTimeout(() => goTo(step + 1), BEAT_MS * 1.4);
    return () => clearTimeout(timer);
  }, [isPlaying, step, goTo]);
  const stopAt = (wanted: number) => {
    setPlaying(false);
    goTo(Math.min(last, Math.max(1, wanted)));
  };
  const play = () => {
    if (step >= last) goTo(1);
    setPlaying(!isPlaying);
  };
  // `Button` takes a double click as one press, and here each click must count.
  const stepper = (label: string, by: number, icon: JSX.Element) => (
    <button
      type="button"
      className="button is-quiet icon-only"
      aria-label={label}
      title={label}
      onClick={() => stopAt(step + by)}
    >
      {icon}
    </button>
  );
  return (
    <div className="replay-bar" role="group" aria-label="Replay">
      <IconButton
        label={isPlaying ? 'Pause' : 'Play'}
        icon={isPlaying ? <Pause /> : <Play />}
        onClick={play}
        autoFocus
      />
      {stepper('Step back', -1, <ChevronLeft />)}
      <input
        type="range"
        aria-label="Event"
        aria-valuetext={`${step} of ${last}`}
        min={1}
        max={last}
        value={step}
        onChange={({ target }) => stopAt(target.valueAsNumber)}
      />
      {stepper('Step forward', 1, <ChevronRight />)}
      <Button onClick={() => goTo(undefined)}>To now</Button>
    </div>
  );
}
