/** One ship, as each tool's users write it. */
export const BLOCKS = {
  gmBinder: `<style>.phb { font-size: 10px; }</style>
# Ships of the Reach
Large ships are slow.
<div class='wide'>

___
> ## Marsh Hawk
>*Gargantuan vehicle (90 ft. by 25 ft.)*
> ___
> - **Armor Class** 14 (wood)
> - **Hit Points** 1,260 (damage threshold 12)
> - **Travel Pace** 4½ miles per hour (108 miles per day)
> - **Creature Capacity** 18 crew, 9 passengers
>___
>|STR|DEX|CON|
>|:---:|:---:|:---:|
>|18 (+4)|8 (−1)|16 (+3)|
>___
> ***Creaking.*** A creature below deck makes a DC 10 Wisdom saving throw or takes 1d4 psychic damage.
> ### Actions
> ***Multiattack.*** It fires twice.
>
> ***Deck Guns (3).*** *Ranged Weapon Attack:* +5 to hit, range 200/1,000 ft.,
> one target. *Hit* 18 (4d8) bludgeoning damage.
</div>

\\pagebreak
___
> ## Deckhand
>*Medium humanoid, any alignment*
> - **Armor Class** 11
> - **Hit Points** 9
`,
  homebrewery: `{{monster,frame
## Marsh Hawk
*Gargantuan vehicle (90 ft. by 25 ft.)*
___
**Armor Class** :: 14 (wood)
**Hit Points**  :: 1260
**Damage Threshold** :: 12
**Speed**       :: 4.5 mph
**Crew** :: 18
**Passengers** :: 9
___
### Actions
***3 Deck Guns.*** *Ranged Weapon Attack:* +5 to hit, range 200/1000 ft., one target. *Hit:* 18 (4d8) bludgeoning damage.
:
}}
\\page`,
  saltmarsh: `# Marsh Hawk
*Gargantuan vehicle (90 ft. by 25 ft.)*

**Creature Capacity** 18 crew, 9 passengers<br>
**Travel Pace** 108 miles per day

## Actions
- **Fire Deck Guns.** The ship can fire its deck guns.

## Hull
- **Armor Class** 14
- **Hit Points** 1260 (damage threshold 12)

## Control and Movement: Sails
- **Armor Class** 12
- **Hit Points** 100; −5 ft. speed per 25 damage taken
- **Speed (water)** 45 ft.; 15 ft. while sailing into the wind

## Weapons: Deck Guns (3)
- **Armor Class** 17
- **Hit Points** 60

*Ranged Weapon Attack:* +5 to hit, range 200/1,000 ft., one target. *Hit:* 18 (4d8) bludgeoning damage.
`,
  summaryTable: `## Marsh Hawk
A fast raider.

##### Marsh Hawk Summary
| | |
|---|---|
| **Armor Class:** 14 (wood) | **Passengers:** 9 |
| **Hit Points:** 1,260 | **Crew:** 18 |
| **Damage Threshold:** 12 | **Keel/Beam:** 90 ft./25 ft. |
| **Speed:** fly 40 ft. (4½ mph) | **Cost:** 20,000 gp |

##### 3 Deck Guns (Crew: 2 Each)
**Armor Class:** 17 **Hit Points:** 60

***Ball.*** *Ranged Weapon Attack:* +5 to hit, range 200/1,000 ft., one target. *Hit:* 18 (4d8) bludgeoning damage.
`,
  weaponTable: `# Marsh Hawk
| AC | HP | DT | Speed | Crew | Passengers | Length | Beam |
|--|--|--|--|--|--|--|--|
| 14 | 1260 | 12 | 4.5 mph | 18 | 9 | 90 ft | 25 ft |

## Weapons
| Weapon | Qty | To Hit | Range | Damage |
|--|--|--|--|--|
| Deck Guns | 3 | +5 | 200/1000 | 4d8 bludgeoning |
`,
  pastedText: `Marsh Hawk
Gargantuan vehicle (90 ft. by 25 ft.)
Armor Class 14
Hit Points 1,260 (damage threshold 12)
Travel Pace 4 1/2 miles per hour
Creature Capacity 18 crew, 9 passengers
Deck Guns (3). Ranged Weapon Attack: +5 to hit, range 200/1,000 ft., one target. Hit: 18 (4d8) bludgeoning damage.
`,
};
