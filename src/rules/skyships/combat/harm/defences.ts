import type { Damage } from '../../../core/calculations/attack.shapes';
import { narrator } from '../../../core/narrator';
import type { SkyshipsContext } from '../../ship/context';
import { type Mark, NONE, PART_RULES, partName } from './damage';

/** How the damage comes, which decides whether a threshold stops it. */
type Delivery = 'attack' | 'burning' | 'ignores-threshold';

function fireSkipsThreshold(delivery: Delivery, { houseRules }: SkyshipsContext): boolean {
  const rule = houseRules.get('fire-threshold');
  return delivery === 'burning' ? rule !== 'burning-applies' : rule === 'all-fire-ignores';
}

/** Why a part takes more or less than was rolled: the bare figures in a trace, and an event in a battle. */
export function explain(mark: Mark, rule: string, seen: string, detail: string, ctx: SkyshipsContext): void {
  if (ctx.events)
    narrator(ctx, mark.ship)?.add({ kind: 'damage-changed', rule, text: `${partName(mark)} ${seen}.`, detail });
  else ctx.trace?.add(rule, detail);
}

/** A stored battle has no trace, so its log must say why a hit did nothing. */
function tellStopped(mark: Mark, tested: number, threshold: number, ctx: SkyshipsContext): void {
  const detail = `${tested} is under its threshold of ${threshold}.`;
  narrator(ctx, mark.ship)?.add({
    kind: 'no-damage',
    rule: 'threshold-and-resistance',
    text: `${partName(mark)} is unharmed.`,
    detail,
  });
}

/** What one hit does once immunity, threshold, resistance and vulnerability have had their say. */
export function damageThrough(mark: Mark, hit: readonly Damage[], delivery: Delivery, ctx: SkyshipsContext): number {
  const rules = PART_RULES[mark.aim];
  const { design, state } = mark.ship;
  const vulnerabilities = mark.aim === 'rigging' && !state.wetSails ? design.body.riggingVulnerabilities : NONE;
  const heard = ctx.events ?? ctx.trace;
  let plain = 0;
  let resisted = 0;
  let doubled = 0;
  let unchecked = 0;
  for (const { amount, type } of hit) {
    if (type && rules.immunities(mark).includes(type)) {
      if (heard)
        explain(
          mark,
          design.body.rule,
          'shrugs off the damage',
          `${partName(mark)} is immune to the ${amount} ${type} damage.`,
          ctx,
        );
    } else if (type && vulnerabilities.includes(type)) doubled += amount;
    else if (type && rules.resistances(mark).includes(type)) resisted += amount;
    else if (type === 'fire' && fireSkipsThreshold(delivery, ctx)) unchecked += amount;
    else plain += amount;
  }
  if (heard && doubled > 0)
    explain(
      mark,
      'fire-threshold',
      'is dry, and suffers the more',
      `Dry rigging takes ${doubled} × 2, whatever its threshold.`,
      ctx,
    );
  if (unchecked > 0) ctx.trace?.add('fire-threshold', `The ${unchecked} fire damage meets no threshold.`);
  const sure = 2 * doubled + unchecked;
  if (plain + resisted === 0) return sure;

  const halved = Math.floor(resisted / 2);
  const threshold = delivery === 'ignores-threshold' ? 0 : rules.threshold(mark);
  const halveFirst = resisted > 0 && ctx.houseRules.is('threshold-and-resistance', 'resistance-first');
  const tested = plain + doubled + unchecked + (halveFirst ? halved : resisted);
  const passes = tested >= threshold;
  if (heard && halveFirst)
    explain(
      mark,
      'threshold-and-resistance',
      'resists the damage',
      `Resistance first halves ${resisted} to ${halved}.`,
      ctx,
    );
  if (threshold > 0) {
    const verdict = passes ? 'meets' : 'is stopped by';
    ctx.trace?.add('threshold-and-resistance', `${tested} damage ${verdict} the threshold of ${threshold}.`);
  }
  if (!passes) {
    if (sure === 0 && ctx.events) tellStopped(mark, tested, threshold, ctx);
    return sure;
  }
  if (heard && resisted > 0 && !halveFirst)
    explain(mark, 'threshold-and-resistance', 'resists the damage', `Resistance halves ${resisted} to ${halved}.`, ctx);
  return sure + plain + halved;
}
