import { Equipment, type Row } from '../../core/catalog/entries';
import { Decimal, Id } from '../../core/shapes/fields';
import { printed } from './ids';

export class WayfarerEquipment extends Equipment {
  @Decimal('The repair wood that it holds.') woodLb?: number;
  @Id('The daily work that it supplies for one day.', { kind: 'actions', follow: 'dailyWork' }) dailyWorkId?: string;
}

const wood = (name: string, summary: string, lb: number, costGp: number): Row<WayfarerEquipment> => ({
  ...printed(name, summary, 'Buying'),
  costGp,
  weightLb: lb,
  woodLb: lb,
});

export const EQUIPMENT: readonly Row<WayfarerEquipment>[] = [
  wood("Day's Use of Wood", 'Timber for eight hours of shoring up.', 50, 55),
  wood('Quick Use Wood', 'Timber for one Rush Job or Nail Down in battle.', 10, 15),
  {
    id: 'chillgreen-leaf',
    name: 'Chillgreen Leaf',
    summary: "A day's leaves for the tea that lets a crew hold its breath twice as long.",
    source: 'Chillgreen Leaf Tea',
    provenance: 'printed',
    costGp: 1,
    dailyWorkId: 'chillgreen-leaf-tea',
  },
  {
    id: 'obsidian-salt',
    name: 'Obsidian Salt',
    summary: "A day's salt for the brine that hardens a crew against heat or cold.",
    source: 'Obsidian Salt Brine',
    provenance: 'printed',
    costGp: 1,
    dailyWorkId: 'obsidian-salt-brine',
  },
];
