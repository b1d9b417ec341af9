import type { RulingRow } from '../../core/catalog/rulings';
import { peopleRulings } from '../../core/people/rulings';

/** Moving, shooting, ramming and grappling on the hex map. */
export const BATTLE_RULINGS: readonly RulingRow[] = [
  {
    id: 'hex-size',
    source: 'Tactical Movement',
    issue: 'The map has two scales in the text: 150 feet and, once, 500 yards.',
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
      "Initiative is rolled at the start only, and adds MP and the crew's bonus. Between equal totals the more maneuverable ship goes first, then the faster, then the one listed first. Of what is declared at the table, the engine keeps only a notice to ram.",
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
    issue: 'MP is spent on entering a hex, which leaves unclear how a ship with no SR turns, as it is said to.',
    ruling:
      'Every turn brings a fresh allowance of SR and MP, and any of it may go unused. Turning on the spot can take up to 3 MP. Only a powered ship gets the free turn at the end.',
  },
  {
    id: 'drift',
    source: 'Movement',
    issue: 'A ship without power keeps its last speed, which is not defined.',
    ruling:
      'The ship keeps sliding the way that it last went straight, by as many hexes a turn. Turning it does not change that course.',
  },
  {
    id: 'weapon-crew-shortage',
    source: 'Effects of Crew Losses on Ship Performance',
    issue: 'Short-handed weapons are said to need more actions, but not how those are gathered over several rounds.',
    ruling:
      'Every hand at a weapon puts in an action each round, and unfinished work is kept. The weapon is ready once its load, aim and fire actions are paid, with one extra for every empty place on the team (none under no-extra-actions). A specialist fills one empty place. No weapon fires twice in a round, or is loaded when a battle opens.',
    options: ['extra-actions', 'no-extra-actions'],
  },
  {
    id: 'one-job',
    source: 'Effects of Crew Losses on Ship Performance',
    issue: 'Hands may be moved between the rigging, the weapons and a boarding party, with no word on when.',
    ruling:
      "A hand does one job a turn. One who leaves a weapon before it fires takes that turn's work back. One who has fired, fought a fire or been needed for the MP already spent can do nothing else until the next turn. Boarders are away until the deck fight ends: everyone without a post, unless a number is given. They hack at netting with axes, at +2 for 1d6.",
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
      'Their arc reaches 60° to either side, inclusive, and a target straight along the keel line is shot at with advantage. Weapons on the other four sides have no blind spot.',
  },
  {
    id: 'stray-shots',
    source: "Ships' Weapons",
    issue: 'A miss flies on every round, without end.',
    ruling:
      "A target must be within range. A shot that misses is put at the limit of that range, and covers the same distance again whenever its ship's turn comes round. Any ship in its path is attacked at disadvantage. The shot leaves the map after a hit, or once no ship is within 25 hexes.",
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
    issue: 'The 2 gp price of a cannon ball may or may not cover the 10 lb of powder behind it.',
    ruling:
      'Both are charged, which makes 127 gp a shot. A sheet bills the powder for its cannon shot, less any that is aboard in kegs and horns.',
  },
  {
    id: 'damage-threshold-boundary',
    source: 'Damage Threshold',
    issue: 'A hit that exactly equals the threshold counts by Chapter 3, and does not by Chapter 4.',
    ruling: 'Damage must exceed the threshold, and then all of it counts. With equal-damages it need only reach it.',
    options: ['equal-ignored', 'equal-damages'],
  },
  {
    id: 'threshold-scope',
    source: 'Damage Threshold',
    issue: 'Fire gets past the threshold of a wooden hull, and three materials could be called wooden.',
    ruling:
      'Fire does so for all three: living plant, wood and dense wood. The threshold belongs to the hull, so it shields no weapon, and it does not stop the 50 or 100 points that a critical hit takes.',
  },
  {
    id: 'critical-trigger',
    source: 'Critical Hits',
    issue: 'A critical hit rolls on a table, with nothing said of dice or the threshold.',
    ruling:
      'Only ship weapons, rams and shears score critical hits on a hull. A 20 on the die always hits and earns a roll on the table in place of doubled dice, whether or not any damage gets past the threshold. A sailor, a weapon or a line is no ship, so against those a 20 doubles the dice. A 1 on the die never hits.',
  },
  {
    id: 'half-hit-points',
    source: 'Hit Points',
    issue:
      'A mended ship can drop under half its hit points a second time, and it is not said whether that is another critical hit.',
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
    id: 'helmsman-wounds',
    source: 'Crashes',
    issue: 'A crash or an interior casualty can hurt the helmsman, whose hit points may not be given.',
    ruling:
      "The helmsman is the character whose key is pilot, co-pilot-1 and so on, and leaves the helm while unable to act. Without such a character the helmsman has the pilot's hit points, or else 8 and 5 more for each level after the first, and at 0 is out for 1d4 hours, as after a shock. Attuning again takes another hour.",
  },
  {
    id: 'lending-a-hand',
    source: 'Weapon Teams',
    issue: 'Characters may be pressed into service, or act as specialists, at no stated cost.',
    ruling:
      "It takes the character's action, and lasts until the ship's next turn. They count as one more hand at a weapon, a fire or the rigging. A character with the guns station is proficient, and gives a weapon that has no specialist +1 to hit.",
  },
  {
    id: 'spells-on-ships',
    source: 'Short-Range Combat',
    issue: 'Spells strike ships and start fires, with no word on saves or on which spells.',
    ruling:
      'A hull makes no save, and its open deck gives no cover. A spell that sets things alight does so to a wooden hull that it damages, and the fire goes on with its dice. A blade reaches only a grappled ship. Boarders who lose a rolled deck fight go back to their own ship, and defenders who lose surrender.',
  },
  {
    id: 'prone-crew',
    source: 'Ship Shaken',
    issue: 'Those who fail the save fall prone, but a crew has no turns of its own.',
    ruling:
      "The crew saves in up to five parties, and the fallen get up in their ship's turn. While over half the crew is down, its return fire and hooks have disadvantage, and so do shots that are aimed at it.",
  },
  {
    id: 'spelljammer-shock',
    source: 'Spelljammer Shock',
    issue:
      'The result treats helms with a helmsman differently from other magical drives, without saying which is which.',
    ruling:
      'The save is for whoever runs a standard helm, a series helm or a crown. Any other magical drive simply fails for 1d4 hours, and a mundane one is unaffected.',
  },
  {
    id: 'fire',
    source: 'Fire',
    issue: 'Fires spread by adding a die every round, and no die is named for those that a critical hit starts.',
    ruling:
      "Such a fire does nothing in the round in which it is lit. From the next round on, any fire gains a die as the ship's turn begins, and this one's are d6s, so it first burns for 1d6. A second fire adds a die to the first. Each firefighter cancels one die before it is rolled, and cancelling them all ends it. The air worsens at 10% and 40% of maximum hit points. Outside a battle all hands fight it, and it is spent after ten minutes.",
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
      'They are the light, medium and heavy jettison, each with its own dice and radius. The hexes covered in the whole turn pick which, so they strike as it ends. The hull is spared. A burning field starts one fire for each turn in which a ship moves through it.',
  },
  {
    id: 'morale-checks',
    source: 'Morale (Optional Rule)',
    issue: 'The check has no DC, and one trigger is garbled.',
    ruling:
      "By default nobody checks. With on, a crew that has met one trigger or more makes a single Wisdom save as the round closes, at DC 10 with its captain's bonus, and gives up the ship if it fails. The garbled trigger is read as having at most 50 hit points. A state that persists is checked for only when it begins.",
    options: ['off', 'on'],
  },
  {
    id: 'shared-hex',
    source: 'Short-Range Combat',
    issue: 'A ship whose hex is entered fires back, yet reactions are said to wait a round.',
    ruling:
      "The answer comes after the mover's own shots, before it rams, grapples, moves on or ends its turn: the entered ship shoots first, and any others in the hex follow by initiative. A weapon must be ready, and cannot shoot again that round. A ship has the initiative during its own turn. If the mover makes to leave without ramming or grappling, an enemy there with boarders ready throws its hooks, using its next turn's hands.",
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
    issue:
      'The ram is described twice: as dealing 2d10 with Ship Shaken and opening in 8 actions, and as harmless and opening in 3.',
    ruling:
      'The harmless version stands, so it never rolls on the critical table either. The arms open in 3 crew actions, and are set again in 8.',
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
    issue:
      'The book does not say how to count the hexes of the approach, or the 3 rounds of warning that the crew is owed.',
    ruling:
      "The run starts at the latest change of facing in this turn and ends in the target's hex, which counts. Notice given in round N is good from round N + 3; an earlier ram shakes its own ship whatever the roll. Ramming needs a ram, so any other ship crashes instead. Outside a battle, notice and top speed are taken for granted.",
  },
  {
    id: 'ram-size',
    source: 'Size and Ramming',
    issue: 'The limits are a tenth and three times the tonnage, with an unclear exception for grappling rams.',
    ruling:
      "A target may be up to and including triple the rammer's tonnage, and must be over a tenth of it unless the ram is a grappling one. Against any other ship no attack is rolled, and the lighter of the two tries to avoid a crash.",
  },
  {
    id: 'head-on',
    source: 'Ramming and Ship Positions',
    issue: 'Head-on is not defined.',
    ruling:
      'A ram is head-on when the two ships meet bow to bow. The defender strikes back with the dice of its own ram, as many as the charge has built up, and the exchange ends there.',
  },
  {
    id: 'no-helmsman',
    source: 'Ramming',
    issue: "The navigator's proficiency stands in when nobody is at the helm, but the helms are not listed.",
    ruling:
      "Four helms have a helmsman: standard, series, pool and crown. With any other, the navigator's proficiency bonus goes on attack rolls and on checks alike.",
  },
  {
    id: 'crash',
    source: 'Crashes',
    issue: "The struck ship takes the other's hit points, with nothing said of timing, thresholds or equal ships.",
    ruling:
      'Hit points are those before the crash, and both thresholds apply. A ship that is run at on purpose makes the DC 20 check to get out of the way, whatever its size, and with no MP if it is grappled. Between equal ships neither is the larger, so both crash. With mover-crashes, only a smaller ship checks, and between equals the mover alone crashes.',
    options: ['evadable', 'mover-crashes'],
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
    ruling:
      'The navigator rolls once, at the DC for the whole delay. That peaks at 35 after 20 rounds, and any later there is nothing to roll for.',
  },
  ...peopleRulings('Short-Range Combat'),
];
