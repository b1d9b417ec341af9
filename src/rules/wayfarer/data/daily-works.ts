import type { ActionEntry, Row } from '../../core/catalog/entries';
import { printed } from './ids';

type DailyWork = Row<ActionEntry> & { prerequisite?: string; dailyCostGp?: number };

const dailyWork = (name: string, summary: string, own?: Partial<DailyWork>): DailyWork => ({
  ...printed(name, summary),
  category: 'daily-work',
  ...own,
});

// prettier-ignore
export const DAILY_WORKS: readonly DailyWork[] = [
  dailyWork('Chillgreen Leaf Tea', 'Those who drink it hold their breath twice as long, and float up to air if they pass out in water.',
    { prerequisite: 'Chillgreen leaf', dailyCostGp: 1 }),
  dailyWork('Obsidian Salt Brine', "Gives advantage against exhaustion from great heat or from great cold, at the cook's choice.",
    { prerequisite: 'Obsidian salt', dailyCostGp: 1 }),
  dailyWork('Direction', 'Cuts 2d4 days from a voyage.', { prerequisite: "Navigator's tools" }),
  dailyWork('Create Ammunition', 'Makes one shot a day from salvage. It rolls two damage dice fewer.'),
  dailyWork('Training Upkeep', 'Lets the ship keep its Speed with half its minimum crew.'),
  dailyWork('Upkeep Weapons', 'Every weapon starts a fight loaded, and three of them each shrug off one critical.'),
  dailyWork('Rigorous Cleaning', 'Keeps barnacles and oozes off the ship.', { leftToGameMaster: 'Which stowaways it keeps away.' }),
  dailyWork('Ship Therapist', 'A few times a month, turns a failed save of the crew against fear or charm into a success.',
    { prerequisite: 'Wisdom 13 and Charisma 13', leftToGameMaster: 'When the crew faces such a save.' }),
];
