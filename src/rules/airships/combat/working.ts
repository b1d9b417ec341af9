import { Trace } from '../../core/trace';
import type { AirshipsContext } from '../data/catalog';

/** For a rule that a calculation shares: in a battle that somebody watches, its trace is kept for the event. */
export const withWorking = (ctx: AirshipsContext): AirshipsContext =>
  ctx.events ? { ...ctx, trace: new Trace(ctx.budget) } : ctx;

export const workingOf = ({ trace }: AirshipsContext): string | undefined =>
  trace?.lines.map(({ text }) => text).join(' ') || undefined;
