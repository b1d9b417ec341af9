import type { Ability } from '../../core/catalog/figures';
import { critical, type HitEffect, type StatusId } from './effects';
import { idFrom } from './ids';
import type { PowercastRuling } from './shapes/spell';

function ruling(name: string, level: number, summary: string, more?: Partial<PowercastRuling>): PowercastRuling {
  const id = idFrom(name);
  return { id, name, level, summary, timing: 'ship-action', ...more };
}

const barred = (name: string, level: number) => ruling(name, level, 'It cannot be powercast.', { timing: 'barred' });
const plain = (name: string, level: number, more?: Partial<PowercastRuling>) =>
  ruling(name, level, 'The general rule applies unchanged.', more);
const status = (id: StatusId, rounds: number): HitEffect => ({ kind: 'status', status: id, rounds: String(rounds) });
const boon = (id: StatusId, rounds: number) => ({ friendly: true, hitEffects: [status(id, rounds)] });

const avoids = (ability: Ability) => ({ save: { ability } });
const halves = (ability: Ability) => ({ save: { ability, onSuccess: 'half' as const } });

const NEEDS_PILOT = { failsWithoutPilot: true };
const ON_ANY_WEAPON = { friendly: true, weaponKinds: ['siege', 'ram', 'blades'] };
const ON_MELEE_WEAPON = { friendly: true, weaponKinds: ['ram', 'blades'] };

// prettier-ignore
export const POWERCAST_RULINGS: readonly PowercastRuling[] = [
  barred('Alarm', 1),
  ruling('Binding Ice', 2, "The ship is frozen in place until anyone's ship action breaks the ice. With no pilot it fails the save.",
    { ...halves('con'), ...NEEDS_PILOT, hitEffects: [status('frozen', 10)] }),
  ruling('Bless', 1, "It blesses any people or siege weapons on the caster's ship.", { ...boon('blessed', 10), recipients: 3 }),
  ruling('Blur', 2, "The ship blurs, without troubling its own crew.", boon('blurred', 10)),
  ruling('Branding Smite', 2, 'It goes on a siege weapon, ram or blades. The ship that is struck sheds 50 ft of light.',
    { ...ON_ANY_WEAPON, hitEffects: [status('branded', 10)] }),
  ruling('Caustic Brew', 1, 'The acid stays until a ship action scrapes it off.', { ...avoids('dex'), damageLingers: true, hitEffects: [{ kind: 'lingering' }] }),
  plain('Chromatic Orb', 1),
  barred('Comprehend Languages', 1),
  ruling('Counterspell', 3, 'It takes a ship reaction, and the caster must see the other caster, not just their ship.', { timing: 'reaction' }),
  ruling('Darkness', 2, 'On an object it has a radius of 150 ft, and blinds the pilot too.', { hitEffects: [status('darkness', 10)] }),
  plain('Detect Magic', 1),
  ruling('Disguise Self', 1, 'The ship looks like another, though not to its own crew.', { friendly: true }),
  ruling('Dispel Magic', 3, 'Cast at a ship, it disables the helm for a minute.', { hitEffects: [status('helm-disabled', 1)] }),
  barred("Dragon's Breath", 2),
  plain('Elemental Bane', 4, { ...avoids('con'), damageLingers: true, hitEffects: [status('baned', 10)] }),
  ruling('Ensnaring Strike', 1, 'One action puts it on a siege weapon, ram or blades. Its damage passes the threshold, and ships of 50 tons or more save with advantage.',
    { ...avoids('str'), ...ON_ANY_WEAPON, timing: 'action', ignoresThreshold: true, damageLingers: true, saveAdvantageFromTons: 50, hitEffects: [status('ensnared', 10)] }),
  barred('Find Familiar', 1),
  ruling('Fireball', 3, 'A ship that fails the save, as one with no pilot does, also suffers Fire!', { ...halves('dex'), ...NEEDS_PILOT, hitEffects: [critical('fire')] }),
  ruling('Fire Bolt', 0, 'A hit starts one fire.', { attacks: true, hitEffects: [{ ...critical('fire'), fires: 1 }] }),
  ruling('Gravity Sinkhole', 4, 'A ship with no pilot fails the save.', { ...halves('con'), ...NEEDS_PILOT, hitEffects: [{ kind: 'pull', hexes: 100 }] }),
  ruling('Greater Invisibility', 4, 'The ship vanishes from all who are not aboard.', boon('invisible', 10)),
  ruling('Guidance', 0, 'It guides a character or a ship weapon.', { ...boon('guided', 10), recipients: 1 }),
  ruling('Gust of Wind', 2, 'A hex in the wind costs 2 Speed, and one action turns it. A ship with no pilot fails the save.',
    { ...avoids('str'), ...NEEDS_PILOT, hitEffects: [{ kind: 'push', hexes: 1 }, status('headwind', 10)] }),
  ruling('Haste', 3, 'The crew shares one extra ship action, and the ship gains no armor class. Afterwards it cannot move for a minute.', boon('hasted', 10)),
  ruling('Hex', 1, 'It takes one action.', { timing: 'action', marksTarget: true }),
  ruling('Hold Person', 2, 'It paralyzes the whole crew unless one of them, and only one, makes the save. It also works on giants.', { ...avoids('wis'), anyoneSaves: true, hitEffects: [status('held', 10)] }),
  barred('Identify', 1),
  ruling('Immolation', 5, 'Each failed save brings Fire!, and a ship with no pilot fails. It sheds bright light for 3 hexes and dim for 3 more.',
    { ...halves('dex'), ...NEEDS_PILOT, hitEffects: [critical('fire'), status('immolated', 10)] }),
  ruling('Invisibility', 2, 'The ship vanishes from all who are not aboard, until a ship action targets another ship.', boon('vanished', 60)),
  ruling('Lightning Lure', 0, 'It drags the ship 150 ft toward the caster.', { ...avoids('str'), hitEffects: [{ kind: 'pull', hexes: 1 }] }),
  ruling('Mage Armor', 1, 'The ship has natural armor of 13.', boon('mage-armor', 480)),
  barred('Mage Hand', 0),
  ruling('Magic Missile', 1, 'The darts pass the damage threshold.', { ignoresThreshold: true, neverMisses: true }),
  ruling('Mending', 0, 'It cannot be powercast, but cast normally it repairs a ship.', { timing: 'barred' }),
  ruling('Message', 0, 'Its whisper carries 10 hexes, to one listener aboard another ship.', { rangeHexes: 10 }),
  ruling('Mind Sliver', 0, 'The pilot takes the psychic damage.', { ...avoids('int'), hurtsPilot: true, hitEffects: [status('slivered', 2)] }),
  barred('Minor Illusion', 0),
  ruling('Mirror Image', 2, "The duplicates have an armor class of 10 plus the ship's Constitution modifier, and do not trouble the crew.", boon('mirror-image', 10)),
  ruling('Misty Step', 2, 'One action teleports the ship 3 hexes.', { friendly: true, timing: 'action', teleportHexes: 3 }),
  plain('Nondetection', 3),
  ruling('Plane Shift', 7, 'It opens a misty one-sided portal within 500 ft, linked to a familiar place on another plane. Ships can pass through.', { friendly: true, rangeHexes: 5 }),
  barred('Psychic Lance', 4),
  barred('Prestidigitation', 0),
  barred('Sapping Sting', 0),
  ruling('Shatter', 2, 'It harms the ship and nothing aboard.', { ...halves('con'), sparesCrew: true }),
  ruling('Shield', 1, "It takes a ship reaction and lasts until the ship's next round.", { timing: 'reaction', ...boon('shielded', 1) }),
  ruling('Shocking Grasp', 0, "It has advantage against a metal ship. A hit denies the pilot actions until that ship's next turn ends.",
    { attacks: true, advantageAgainstMetal: true, hitEffects: [status('pilot-jolted', 1)] }),
  ruling('Silvery Barbs', 1, 'It takes a ship reaction.', { timing: 'reaction' }),
  ruling('Thunderous Smite', 1, 'One action puts it on a ram or blades. A ship that fails the save is pushed a hex and shaken.',
    { ...avoids('str'), ...ON_MELEE_WEAPON, timing: 'action', hitEffects: [{ kind: 'push', hexes: 1 }, critical('ship-shaken')] }),
  ruling('Wrathful Smite', 1, 'It goes on a ram or blades. The pilot takes the damage, saves against it as against Spelljammer Shock, and needs a ship action to shake off the fear.',
    { ...avoids('wis'), ...ON_MELEE_WEAPON, hurtsPilot: true, sureEffects: [critical('spelljammer-shock')], hitEffects: [status('frightened', 10)] }),
  plain('Wither and Bloom', 2, halves('con')),
  ruling('Vortex Warp', 2, 'It moves a ship to any free space in sight. A ship with no pilot fails the save.', { ...avoids('con'), ...NEEDS_PILOT, teleportHexes: 100 }),
];
