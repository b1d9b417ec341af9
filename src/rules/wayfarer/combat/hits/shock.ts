import { narrator } from '../../../core/narrator';
import { concentrationDc } from '../../../core/people/wounds';
import { counted } from '../../../core/words';
import type { WayfarerContext } from '../../data/context';
import { addStatus } from '../model/figures';
import { pilotOf, seated } from '../model/ship';
import { endConcentration } from './casualties';
import type { Hit } from './hit';
import { personTest } from './saves';

/** The Spelljammer Shock critical. */
export function shock({ battle, target, through, spell }: Hit, ctx: WayfarerContext): void {
  const { casterless } = target.design.drive;
  const pilot = pilotOf(target);
  const dc = Math.max(concentrationDc(through), spell?.dc ?? 0);
  const test = {
    kind: 'save',
    ability: 'con',
    dc,
    rule: 'spelljammer-shock',
    against: 'Spelljammer Shock',
  } as const;
  let holds = false;
  // On a shared helm everyone saves, and one who holds on keeps it flying.
  for (const one of casterless ? [] : [pilot, ...target.design.coPilots])
    holds = personTest(target, one, { ...test, advantage: one.talent.seaLegs }, ctx) || holds;
  if (holds)
    return narrator(ctx, target)?.effect(
      { id: 'spelljammer-shock', dc, text: `Spelljammer Shock! The pilot of ${target.name} holds on.` },
      { rule: 'spelljammer-shock' },
    );
  const rounds = ctx.dice.of(target).sum(1, 4, 'rounds of Spelljammer Shock');
  addStatus(target, { id: 'spelljammer-shock', rounds, on: casterless ? undefined : pilot.key });
  narrator(ctx, target)?.effect(
    {
      id: 'spelljammer-shock',
      rounds,
      ...(!casterless && { dc }),
      text: `Spelljammer Shock! ${target.name} is adrift.`,
    },
    { rule: 'spelljammer-shock', detail: `It lasts ${counted(rounds, 'round')}.` },
  );
  endConcentration(battle, target, seated(target), ctx);
}
