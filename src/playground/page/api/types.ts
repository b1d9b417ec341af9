import type { CalculationAnswer } from '../../../rules/core/calculations/calculation';
import type { Option } from '../../../rules/core/encounter/commands';
import type { EncounterEvent } from '../../../rules/core/encounter/events';
import type { EncounterState } from '../../../rules/core/encounter/state.shapes';

export type Json = string | number | boolean | Json[] | JsonObject;

export interface JsonObject {
  [name: string]: Json | undefined;
}

/** The part of JSON Schema that /v1/rulesets/{ruleset}/schemas uses. */
export interface Schema<Example = JsonObject> {
  type?: string;
  title?: string;
  description?: string;
  default?: string | number | boolean;
  minimum?: number;
  maximum?: number;
  maxLength?: number;
  maxItems?: number;
  const?: string;
  enum?: string[];
  oneOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  allOf?: { if: Schema; then: Schema }[];
  examples?: Example[];
}

export type Answer<Own> = Own & CalculationAnswer;

export type BattleAnswer = Answer<{ state: EncounterState; events: EncounterEvent[]; options: Option[] }>;
