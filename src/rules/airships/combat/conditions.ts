import { type Condition, ConditionTable } from '../../core/encounter/conditions';
import { dropLinksOn, linkOn } from '../../core/encounter/links';
import { HEADINGS } from '../data/headings';
import { isDowned, type Status } from '../ship/status';
import type { AirshipsEngine, AirshipsShip } from './battle';

type AirshipsCondition = Condition<AirshipsEngine>;

const hasNecrodrive = ({ design }: AirshipsShip): boolean => design.helm.entry.necrotic === true;

const flag = (field: 'disabled' | 'wild' | 'fuelled' | 'controlled', when: boolean): AirshipsCondition => ({
  isOn: ({ status }) => status[field] === when,
  set: ({ status }) => void (status[field] = when),
  clear: ({ status }) => void (status[field] = !when),
});

const core = (state: Status['core']): AirshipsCondition => ({
  isOn: ({ status }) => status.core === state,
  set: ({ status }) => void (status.core = state),
  clear: ({ status }) => void (status.core = 'intact'),
  appliesTo: hasNecrodrive,
});

const link = (kind: 'locked' | 'boarding'): AirshipsCondition => ({
  isOn: (ship, battle) => linkOn(battle, ship, kind) !== undefined,
  clear: (ship, battle) => dropLinksOn(battle, ship, kind),
});

export const CONDITIONS = new ConditionTable<AirshipsEngine>({
  rule: HEADINGS.damage,
  conditions: {
    disabled: flag('disabled', true),
    wild: { ...flag('wild', true), appliesTo: (ship) => !hasNecrodrive(ship) },
    'core-breached': core('breached'),
    'core-destroyed': core('destroyed'),
    unfuelled: { ...flag('fuelled', false), appliesTo: hasNecrodrive },
    uncontrolled: { ...flag('controlled', false), appliesTo: hasNecrodrive },
    locked: link('locked'),
    boarding: link('boarding'),
    downed: { isOn: ({ design, status }, _battle, ctx) => isDowned(design, status, ctx) },
  },
});
