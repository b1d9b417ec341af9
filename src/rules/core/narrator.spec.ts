import { narrator } from './narrator';

const STEP = { kind: 'fire', rule: 'Fire', text: 'the deck burns.', detail: 'It takes 4.', private: true };

describe('the narrator', () => {
  it('writes every field to the events in a battle, and nothing to the trace', () => {
    const ctx = { inPlay: true, events: { add: jest.fn() }, trace: { add: jest.fn() } };
    narrator(ctx, { key: 'a' })?.add(STEP);
    expect(ctx.events.add).toHaveBeenCalledWith({ ...STEP, ship: 'a', text: 'The deck burns.' });
    expect(ctx.trace.add).not.toHaveBeenCalled();
  });

  it('writes an effect to the trace and the answer in a calculation', () => {
    const ctx = { inPlay: true, trace: { add: jest.fn() } };
    const effects = [];
    narrator(ctx, { key: 'a', effects })?.effect({ id: 'fire', text: 'It burns.' }, { rule: 'Fire', detail: 'For 4.' });
    expect(effects).toEqual([{ id: 'fire', text: 'It burns.' }]);
    expect(ctx.trace.add).toHaveBeenCalledWith('Fire', 'It burns. For 4.');
  });

  it('is absent when nobody reads, and under exact odds', () => {
    expect(narrator({ inPlay: true } as never, { key: 'a' })).toBeUndefined();
    expect(narrator({ inPlay: false } as never, { key: 'a', effects: [] })).toBeUndefined();
  });
});
