// Tests of your own that call Skyhelm and give the same result on every run.
import assert from 'node:assert/strict';
import { test } from 'node:test';

const SKYHELM = process.env.SKYHELM_URL ?? 'http://localhost:3000';

async function shoot(dice) {
  const response = await fetch(`${SKYHELM}/v1/calculations/attack`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({
      ruleset: 'concordance',
      attacker: { hull: 'galleon', weapons: [{ id: 'medium-ballista' }] },
      target: { hull: 'tradesman' },
      weapon: 'medium-ballista',
      rangeFt: 600,
      dice,
    }),
  });
  assert.equal(response.status, 200);
  return response.json();
}

test('a seed gives the same answer every time', async () => {
  assert.deepEqual(await shoot({ seed: 'ticket-41' }), await shoot({ seed: 'ticket-41' }));
});

test('given dice force the case that you want, whatever the rulesVersion', async () => {
  const { hit, damageRolled } = await shoot({ rolls: [{ sides: 20, value: 19 }], mode: 'average' });
  assert.deepEqual({ hit, damageRolled }, { hit: true, damageRolled: 16 });
});

test('the rolls of a surprising answer reproduce it', async () => {
  const first = await shoot(undefined);
  assert.deepEqual((await shoot({ rolls: first.rolls })).trace, first.trace);
});
