import {
  damageTypesIn,
  type Outline,
  type OutlinePart,
  type OutlineWeapon,
  quoted,
  type Warnings,
} from '../../rules/conversion';
import { tidy } from '../../rules/core';
import { inUnitOf, isBlank, valueOf, writtenIn } from './quantity';
import { type Measure, partsOfStat, sizeNamed, type Stat, statAtStartOf } from './stat-text';
import { isShot, itemsInList, LONGEST_PROSE, titleOf, weaponsInList } from './weapon-text';

/** Tools fill these with 0 where nobody has given a figure. */
const NEVER_ZERO: readonly Measure[] = [
  'hp',
  'lengthFt',
  'beamFt',
  'speedMph',
  'speedFt',
  'muscleSpeedFt',
  'windSpeedFt',
];

/** Gathers one ship from the places that a file may have its figures in. The first of each is kept. */
export class OutlineBuilder {
  readonly outline: Outline & { parts: OutlinePart[] };

  constructor(
    name: string | undefined,
    readonly warnings: Warnings,
  ) {
    this.outline = { name, figures: {}, defenses: {}, weapons: [], parts: [] };
  }

  has(measure: Measure): boolean {
    return (measure === 'currentHp' ? this.outline : this.outline.figures)[measure as never] !== undefined;
  }

  /** A number in this unit, or text. */
  take(stat: Stat | Measure, held: unknown, unit = ''): void {
    if (held === undefined) return;
    const { outline } = this;
    const text = (typeof held === 'string' ? held : JSON.stringify(held)).trim();
    if (isBlank(text)) return;
    if (stat === 'size') outline.size ??= sizeNamed(text);
    else if (stat === 'weapons') for (const weapon of weaponsInList(text)) this.addWeapon(weapon);
    else if (stat === 'upgrades')
      for (const item of itemsInList(text.slice(0, LONGEST_PROSE))) this.addPart('upgrade', item);
    else if (stat === 'immunities' || stat === 'resistances' || stat === 'vulnerabilities') {
      outline.defenses[stat] ??= damageTypesIn(text.toLowerCase().split(/\W+/));
    } else {
      const { parts, remark } = partsOfStat(stat, text, unit);
      for (const [measure, part, hours = 1] of parts) this.takeNumber(measure, part, hours, unit);
      if (remark && !/^[+−–-]?\d+$/.test(remark)) outline.parts.push({ noun: 'remark in', name: text });
    }
  }

  /** Figures in a description, such as "Crew: 10" or "20 passengers", where the file has them nowhere else. */
  takeProse(prose: string): void {
    const before = { ...this.outline.figures };
    const text = prose.slice(0, LONGEST_PROSE);
    for (const line of text.split(/\n|[,;.] (?=\p{Lu})/u)) {
      const found = statAtStartOf(line.trim());
      if (found && !['weapons', 'upgrades'].includes(found.stat)) this.take(found.stat, found.text, found.unit);
    }
    this.take('crewMin', /\b(\d{1,5}) crew\b/i.exec(text)?.[1]);
    this.take('passengers', /\b(\d{1,5}) passengers?\b/i.exec(text)?.[1]);
    const found = Object.entries(this.outline.figures).filter(([figure]) => !(figure in before));
    if (found.length > 0)
      this.warnings.add(`Read from its description: ${found.map((one) => one.join(' ')).join(', ')}.`);
  }

  addWeapon(weapon: OutlineWeapon): void {
    if (weapon.key === undefined && isShot(weapon)) this.addPart('shot', weapon.name, weapon.count);
    else this.outline.weapons.push(weapon);
  }

  addPart(noun: string, title: string, quantity = 1): void {
    const { name, count = quantity } = titleOf(title);
    if (name && count > 0) this.outline.parts.push({ name, noun, count: count === 1 ? undefined : count });
  }

  /** Oars, sails or another drive, with the speed that it gives. */
  addDrive(name: string, speed: string): void {
    const [[measure, text] = []] = partsOfStat('speed', speed).parts;
    const means = /\boars?\b/i.test(name) ? 'muscleSpeedFt' : /\bsails?\b/i.test(name) ? 'windSpeedFt' : 'speedFt';
    if (measure === 'speedFt' && writtenIn(text ?? '')) this.take(means, text);
    else this.warnings.leaveOut(`the speed of ${quoted(name)}`);
    this.warnings.leaveOut(`${quoted(name)} as a part with hit points of its own`);
  }

  private takeNumber(measure: Measure, text: string, hours: number, unit: string): void {
    if (this.has(measure) || isBlank(text)) return;
    const written = writtenIn(text);
    const amount = written && (valueOf(written, '.') ?? valueOf(written, ','));
    const value =
      amount === undefined
        ? undefined
        : inUnitOf(measure, tidy(amount / hours), written?.unit || (hours > 1 ? '' : unit));
    if (value === undefined)
      this.warnings.add(
        `Its ${measure} of ${quoted(written?.unit === '' ? `${text} ${unit}`.trim() : text)} cannot be read.`,
      );
    else if (measure === 'currentHp') this.outline.currentHp = value;
    else if (value !== 0 || !NEVER_ZERO.includes(measure)) this.outline.figures[measure] = value;
  }
}
