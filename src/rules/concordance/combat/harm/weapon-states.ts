import type { MountedWeapon } from '../../ship/armament';
import type { ConcordanceShipState } from '../../ship/state';
import { workingWeapons } from '../../ship/stats';

/** A weapon that still works, with the hit points that the attack so far has left it. */
interface Standing {
  weapon: MountedWeapon;
  hp: number;
}

export const AS_ATTACK_BEGINS = 0;

/**
 * The states that one attack's critical hits can leave a ship's weapons in. Each has a number, since a tally holds no
 * lists, and states that differ only by which of two like weapons was struck share one.
 */
export class WeaponStates {
  private readonly states: (readonly Standing[])[] = [];
  private readonly numbers = new Map<string, number>();

  constructor(private readonly ship: ConcordanceShipState) {
    this.numberOf(workingWeapons(ship).map((weapon) => this.unworn(weapon)));
  }

  standing(state: number): readonly Standing[] {
    return this.states[state] ?? [];
  }

  afterHit(state: number, struck: MountedWeapon, damage: number): number {
    if (damage === 0) return state;
    const worn = this.standing(state).map(({ weapon, hp }) => ({ weapon, hp: weapon === struck ? hp - damage : hp }));
    return this.numberOf(worn.filter(({ hp }) => hp > 0));
  }

  /** The same weapons, at the hit points that they began the attack with. */
  withoutWear(state: number): number {
    if (state === AS_ATTACK_BEGINS) return state;
    return this.numberOf(this.standing(state).map(({ weapon }) => this.unworn(weapon)));
  }

  private unworn(weapon: MountedWeapon): Standing {
    return { weapon, hp: this.ship.condition.weaponHp[weapon.index] ?? 0 };
  }

  private numberOf(standing: readonly Standing[]): number {
    const key = standing
      .map(({ weapon, hp }) => `${hp}/${this.unworn(weapon).hp}`)
      .sort()
      .join();
    const state = this.numbers.get(key) ?? this.states.push(standing) - 1;
    this.numbers.set(key, state);
    return state;
  }
}
