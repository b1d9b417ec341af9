// Tests of your own that use the rules and give the same result on every run.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { concordance } from 'skyhelm-rules/concordance';

const shoot = (dice) =>
  concordance.attack({
    attacker: { hull: 'galleon', weapons: [{ id: 'medium-ballista' }] },
    target: { hull: 'tradesman' },
    weapon: 'medium-ballista',
    rangeFt: 600,
    dice,
  });

test('a seed gives the same answer every time', () => {
  assert.deepEqual(shoot({ seed: 'ticket-41' }), shoot({ seed: 'ticket-41' }));
});

test('given dice force the case that you want, whatever the rulesVersion', () => {
  const { hit, damageRolled } = shoot({ rolls: [{ sides: 20, value: 19 }], mode: 'average' });
  assert.deepEqual({ hit, damageRolled }, { hit: true, damageRolled: 16 });
});

test('the rolls of a surprising answer reproduce it', () => {
  const first = shoot(undefined);
  assert.deepEqual(shoot({ rolls: first.rolls }).trace, first.trace);
});
