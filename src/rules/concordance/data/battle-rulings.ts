import type { RulingRow } from '../../core/catalog/rulings';

/** Moving, shooting, ramming and grappling on the hex map. */
export const BATTLE_RULINGS: readonly RulingRow[] = [
  {
    id: 'hex-size',
    source: 'Tactical Movement',
    issue: 'A hex is 150 feet, but one passage says 500 yards.',
    ruling:
      'A hex is 150 feet, for spells as well. Outside a battle, a shot is taken to be loaded, lined up and fired in space.',
  },
  {
    id: 'capture-tonnage',
    source: 'Encounters, Evasion, and Running Away',
    issue: 'One passage has 10 tons slow a ship down, and another 1 ton.',
    ruling:
      "It takes 10 tons to start an encounter. The house rule's tonnage blocks an escape and serves as a decoy. To escape, a ship must start its turn 26 hexes or more from every such body.",
    options: ['1', '10'],
  },
  {
    id: 'initiative',
    source: 'The Turn Sequence and Initiative',
    issue: 'The helmsman rolls and everyone declares first, with no word on ties or Dexterity.',
    ruling:
      'Each ship rolls d20 + MP + crew status once. Ties go to MP, then SR, then the order of the setup. Declaring is done at the table; only ram notices are tracked.',
  },
  {
    id: 'reverse',
    source: 'Movement',
    issue: 'Backing costs one extra SR, with an unexplained minimum of 1.',
    ruling: 'A hex astern costs 2 SR, or 1 when that is all the rating that the ship has.',
  },
  {
    id: 'turning',
    source: 'Movement',
    issue: 'MP turns come before a hex of movement, yet a ship at SR 0 can maneuver.',
    ruling:
      'Every turn brings a fresh allowance of SR and MP, and any of it may go unused. Turning on the spot can take up to 3 MP. Only a powered ship gets the free turn at the end.',
  },
  {
    id: 'drift',
    source: 'Movement',
    issue: 'A ship without power keeps its last speed, which is not defined.',
    ruling: 'Each turn it repeats the length and direction of its last straight run, whichever way it faces.',
  },
  {
    id: 'weapon-crew-shortage',
    source: 'Effects of Crew Losses on Ship Performance',
    issue:
      'A full team fires every turn and each missing member adds an action, with no account of how actions build up.',
    ruling:
      'A shot takes load + aim + fire actions, plus one for each missing member. Each member gives one action a round and the work carries over, for one shot a round at most. A specialist stands in for one missing member. Weapons start unloaded. With no-extra-actions nothing is added for the missing.',
    options: ['extra-actions', 'no-extra-actions'],
  },
  {
    id: 'firing-arcs',
    source: "Ships' Weapons",
    issue: 'Weapons fire along one line of hexes, but most have no printed facing, and an optional rule frees them.',
    ruling:
      "Each weapon points at one hex side and covers only the line beyond it. The stat block's facing comes first, then the owner's choice, then the bow. Facing does not matter on a turret or within one hex. fields-of-fire uses the optional rule, and with none it never matters.",
    options: ['fixed-line', 'fields-of-fire', 'none'],
  },
  {
    id: 'fields-of-fire-shape',
    source: 'Fields of Fire (Optional Rule)',
    issue: 'Bow and stern weapons cover lines set by three hexes.',
    ruling:
      'Under that option they cover the 120° wedge with its edges, and have advantage along its center line. Other weapons fire anywhere.',
  },
  {
    id: 'stray-shots',
    source: "Ships' Weapons",
    issue: 'A miss flies on every round, without end.',
    ruling:
      'No aimed shot passes its range. A miss starts at the end of its range and flies as far again on each later turn of the firer, attacking every ship that it meets with disadvantage. It is dropped when it hits or is 26 hexes from all ships.',
  },
  {
    id: 'jettison',
    source: "Ships' Weapon Special Properties",
    issue: 'A jettison has an attack bonus, but it also calls for a save and cannot target a ship.',
    ruling:
      'The save is all there is: DC 12 for the exposed crew in its radius, with no roll to hit and no harm to the hull. A target in its own hex is allowed.',
  },
  {
    id: 'cannon-powder',
    source: 'Firearms',
    issue: 'A cannon shot costs 2 gp, and firing it burns 10 lb of powder.',
    ruling:
      'Both are charged, which makes 127 gp a shot. A sheet bills the powder for its cannon shot, less any that is aboard in kegs and horns.',
  },
  {
    id: 'damage-threshold-boundary',
    source: 'Damage Threshold',
    issue: 'Chapter 3 ignores damage below the threshold. Chapter 4 also ignores damage equal to it.',
    ruling: 'Damage must exceed the threshold, and then all of it counts. With equal-damages it need only reach it.',
    options: ['equal-ignored', 'equal-damages'],
  },
  {
    id: 'threshold-scope',
    source: 'Damage Threshold',
    issue: 'Wooden ships have no threshold against fire, but three materials are a kind of wood.',
    ruling:
      'Wood, dense wood and living plant all count. Mounted weapons have no threshold. The critical hits of 50 and 100 points ignore it.',
  },
  {
    id: 'critical-trigger',
    source: 'Critical Hits',
    issue: 'A critical hit rolls on a table, with nothing said of dice or the threshold.',
    ruling:
      'A natural 20 against a hull, with a ship weapon, a ram or a shear, hits and rolls on the table even when the threshold stops the damage. No dice are doubled. A natural 1 misses. Other attacks score no critical hit.',
  },
  {
    id: 'half-hit-points',
    source: 'Hit Points',
    issue: 'Falling below half causes a critical hit, perhaps more than once.',
    ruling:
      'It happens each time that the mark is crossed, whatever the cause. No critical hit is rolled at 0 hit points.',
  },
  {
    id: 'critical-results',
    source: 'Critical Hits',
    issue: 'Some results may have no target, and some have no effect.',
    ruling:
      "Damage that is passed on is the attack's roll, or 0 without an attack. A result with nothing to strike is rolled again; fixed dice step to the next row that can apply, going from 20 back to 1. A weapon that this attack has destroyed is no longer a target, while the crew and the helm are taken as the attack finds them. A hole is noted and does nothing more. Timed losses each have their own clock, at 10 rounds a minute.",
  },
  {
    id: 'spelljammer-shock',
    source: 'Spelljammer Shock',
    issue: 'Helmsmen save and other magical engines stop, but not every helm is sorted.',
    ruling:
      'Users of a standard helm, a crown or a series helm save. A nonmagical engine is immune. Every other source stops for 1d4 hours with no save.',
  },
  {
    id: 'fire',
    source: 'Fire',
    issue: 'A fire grows by a die each round, but one from a critical hit has no die.',
    ruling:
      "Such a fire does nothing when lit, and gains a d6 whenever the ship's turn begins. Each firefighter cancels one die before it is rolled, and cancelling them all ends it. The air worsens at 10% and 40% of maximum hit points.",
  },
  {
    id: 'sailing-crew',
    source: 'Effects of Crew Losses on Ship Performance',
    issue: 'The bands leave out exactly a half and exactly a quarter.',
    ruling:
      'The minimum crew loses no MP, half of it 1, a quarter 2, fewer 3 and nobody 4, with those marks rounded down. Weapon teams are not counted, nor is the helmsman unless the hull is of 1 ton. A sheet gives MP after this loss.',
  },
  {
    id: 'debris',
    source: 'Debris',
    issue: 'Debris is likened to jettisons of three sizes, two of which do not exist.',
    ruling:
      'They are the light, medium and heavy jettison. The hexes covered in the whole turn pick which. Every hex of debris forces a save from everyone on deck, and spares the hull.',
  },
  {
    id: 'morale-checks',
    source: 'Morale (Optional Rule)',
    issue: 'The check has no DC, and one trigger is garbled.',
    ruling:
      "Morale is off unless switched on. Then a round with any trigger ends in one DC 10 Wisdom save with the captain's bonus, and a failure is a surrender. The garbled trigger is 50 hit points or fewer. A lasting trigger counts once.",
    options: ['off', 'on'],
  },
  {
    id: 'shared-hex',
    source: 'Short-Range Combat',
    issue: 'A ship whose hex is entered fires back, yet reactions are said to wait a round.',
    ruling:
      "The answer is immediate: the entered ship shoots first, and any others in the hex follow by initiative. A weapon must be ready, and cannot shoot again that round. A ship has the initiative during its own turn. If the mover makes to leave without ramming or grappling, an enemy there with boarders ready throws its hooks, using its next turn's hands.",
  },
  {
    id: 'ram-damage',
    source: 'Ramming',
    issue:
      'Chapter 3 gives 1d10 for each 25 hit points and hex. Chapter 4 and the stat blocks give dice by kinetic energy.',
    ruling:
      'Chapter 4 is used. hit-points takes the damage, the 2% lock chance and the grappling ram of Chapter 3 together, counting maximum hit points.',
    options: ['kinetic-energy', 'hit-points'],
  },
  {
    id: 'blunt-ram',
    source: 'Ram Types',
    issue: 'Two stat blocks print other dice for the blunt ram, and one of its lines says piercing.',
    ruling:
      'Every blunt ram rolls d10, or d4 when weakened; hull entries keep their printed dice. That line is about the blunt ram.',
  },
  {
    id: 'grappling-ram',
    source: 'Ram Types',
    issue: 'One passage gives 2d10, Ship Shaken and 8 actions to release. Another gives no damage and 3 actions.',
    ruling: 'It deals no damage and no critical hit. Releasing takes 3 actions and resetting takes 8.',
  },
  {
    id: 'ram-lock',
    source: 'Ram Types',
    issue: 'The chance to lock is 2% for each 25 hit points, or 5% for each ton of the target.',
    ruling:
      'It is 5% a ton, so a target of 20 tons always locks. A ship may try to pull free once a turn, and spends the SR whether or not it succeeds.',
  },
  {
    id: 'ram-run',
    source: 'Ramming',
    issue: 'A ram needs a straight run and 3 rounds of notice, and neither is measured.',
    ruling:
      "The run starts at the latest change of facing in this turn and ends in the target's hex, which counts. Notice given in round N is good from round N + 3; an earlier ram shakes its own ship whatever the roll. Ramming needs a ram, so any other ship crashes instead. Outside a battle, notice and top speed are taken for granted.",
  },
  {
    id: 'ram-size',
    source: 'Size and Ramming',
    issue: 'The limits are a tenth and three times the tonnage, with an unclear exception for grappling rams.',
    ruling:
      'Outside the limits there is no attack, and the smaller ship checks for a crash. Exactly three times is allowed. A grappling ram ignores only the lower limit.',
  },
  {
    id: 'head-on',
    source: 'Ramming and Ship Positions',
    issue: 'Head-on is not defined.',
    ruling:
      "A ram is head-on when the two ships meet bow to bow. The answering ram uses its own die with the attacker's kinetic energy, and the exchange ends there.",
  },
  {
    id: 'no-helmsman',
    source: 'Ramming',
    issue: "The navigator's proficiency stands in when nobody is at the helm, but the helms are not listed.",
    ruling:
      "That is every helm but the standard helm, the crown, the series helm and the pool. It also stands in for the helmsman's modifier in checks.",
  },
  {
    id: 'crash',
    source: 'Crashes',
    issue: "The struck ship takes the other's hit points, with nothing said of timing, thresholds or equal ships.",
    ruling:
      'Hit points are those before the crash, and both thresholds apply. Between equal ships the mover crashes. A deliberate crash has no check.',
  },
  {
    id: 'shear',
    source: 'Shearing Attacks',
    issue: 'A shear has no target number and no duration.',
    ruling:
      "The roll must meet the AC of a ship that shares the hex, and it uses up the turn's one ram. A miss allows one shear in return, and no more. A yard makes good a sheared MP for 20 gp and a worker-day.",
  },
  {
    id: 'grapple',
    source: 'Grappling and Boarding',
    issue: 'Hooks have no roll, and a tenth of the tonnage is seldom a whole number of lines.',
    ruling:
      "Part of a line counts as a whole one. Each throw takes a sailor's action and must meet the ship's AC, at +2 unless given; a round allows one throw for each 5 feet of keel. A ballista may shoot a line at its usual bonus, for no damage.",
  },
  {
    id: 'towing',
    source: 'Towing',
    issue: 'The higher SR moves both ships, though their weight may be too much for it.',
    ruling:
      "Current ratings are compared, and the winner's is capped at the best that its table gives for both ships' tonnage. Outside its range neither moves.",
  },
  {
    id: 'pursuit',
    source: 'Pursuit',
    issue: 'The DC rises each round and the quarry is lost after 2 minutes.',
    ruling: 'There is one check. A delay of 20 rounds makes it DC 35, and one of 21 fails without a roll.',
  },
];
