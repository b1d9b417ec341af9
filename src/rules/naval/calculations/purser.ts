import { quietly } from '../../core/quietly';
import type { Purser } from '../../core/log/purser';
import { notAllowed } from '../../core/problem';
import { playOut } from '../combat/harm/fire';
import type { NavalContext } from '../data/catalog';
import { HEADINGS } from '../data/headings';
import { build } from '../ship/design';
import { driveOf } from '../ship/parts';
import type { NavalSpec } from '../ship/ship.shapes';
import { conditionAfter, shipAt } from '../ship/state';

export const purser: Purser<NavalSpec, NavalContext> = {
  settle(accounts, ctx) {
    const { onFire, roundsOnFire, hp } = accounts.spec.condition ?? {};
    if (!onFire && roundsOnFire === undefined && hp !== 0) return;
    const ship = shipAt('ship', accounts.spec, quietly(ctx));
    if (playOut(ship, ctx)) accounts.spec = { ...accounts.spec, condition: conditionAfter(ship) };
  },

  pools(spec, ctx) {
    const { rigging, oars, helm } = build(spec, ctx).parts;
    return { riggingHp: rigging.hp, oarsHp: oars.hp, helmHp: helm.hp };
  },

  parts(spec, ctx) {
    const { hull, helm, equipment } = build(spec, ctx);
    return {
      hull: { identity: hull.given, state: ['propulsion', 'speedFt'] },
      helm: { identity: helm.id, state: ['helmHp'] },
      oars: { identity: driveOf('oars', equipment, ctx).id, state: ['oarsHp'] },
      rigging: { identity: driveOf('rigging', equipment, ctx).id, state: ['riggingHp'] },
    };
  },

  afterRefit({ spec }, old, _given, ctx) {
    const before = build(old, quietly(ctx));
    const after = build(spec, quietly(ctx));
    if (after.hull.id !== before.hull.id || spec.customHull !== old.customHull) return;
    const added = after.refits.find(
      ({ entry }) => entry.newShipsOnly && !before.refits.some((was) => was.entry === entry),
    );
    if (added)
      throw notAllowed(HEADINGS.modifications, `${added.entry.name} can only be built into a new ship.`, added.path);
  },
};
