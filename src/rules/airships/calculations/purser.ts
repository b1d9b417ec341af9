import { quietly } from '../../core/quietly';
import type { Purser } from '../../core/log/purser';
import { notAllowed } from '../../core/problem';
import type { AirshipsContext } from '../data/catalog';
import { build } from '../ship/build';
import type { AirshipsSpec } from '../ship/ship.shapes';
import { isDowned } from '../ship/status';

export const purser: Purser<AirshipsSpec, AirshipsContext> = {
  afterRefit(accounts, old, _given, ctx) {
    const before = build(old, quietly(ctx));
    if (isDowned(before, before.status, ctx))
      throw notAllowed('ten-point-limit', 'A downed ship is gone for good, and cannot be refitted.', '/kind');
    const { condition, ...whole } = accounts.spec;
    if (!condition?.lostRams) return;
    const { rams } = build(whole, quietly(ctx));
    const lostRams = before.status.lostRams.filter((id) => rams.some(({ entry }) => entry.id === id));
    accounts.spec = { ...whole, condition: { ...condition, lostRams } };
  },
};
