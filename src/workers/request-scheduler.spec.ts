import { Budget } from '../rules/core/budget';
import { RequestScheduler } from './request-scheduler';

/** Begins one calculation for each cost, under a budget of 200,000 lines and 80 million units. */
async function outcomeOf(costs: { lines?: number; work?: number; reserve?: number; ships?: number }[]) {
  const budget = new Budget();
  const scheduler = RequestScheduler.of(budget);
  let ran = 0;
  const parts = costs.map(({ lines = 0, work = 0, reserve = 0, ships = 2 }) =>
    scheduler.begin({ name: 'encounter', request: { ships: Array(ships) } }, () => {
      ran++;
      budget.charge({ lines, work: work + reserve });
      scheduler.reserve(reserve);
      return 'answer';
    }),
  );
  const answered = (await Promise.allSettled(parts)).filter(({ status }) => status === 'fulfilled').length;
  return { ran, answered };
}

describe('the calculations of one request', () => {
  it('all run where they just fit', async () => {
    expect(await outcomeOf(Array(200).fill({ lines: 1000, work: 400_000 }))).toEqual({ ran: 200, answered: 200 });
  });

  it('are all refused, once the grace of 30,000 lines or 300,000 units is spent, where they just do not', async () => {
    expect(await outcomeOf(Array(200).fill({ lines: 1001 }))).toEqual({ ran: 30, answered: 0 });
    expect(await outcomeOf(Array(200).fill({ work: 400_001 }))).toEqual({ ran: 1, answered: 0 });
  });

  it('may open with a long one', async () => {
    expect((await outcomeOf([{ lines: 17_000 }, ...Array(199).fill({ lines: 330 })])).answered).toBe(200);
  });

  it('are judged only by those of their own size', async () => {
    const duels = Array(199).fill({ lines: 330, work: 15_000 });
    expect((await outcomeOf([{ ships: 50, lines: 100_000, work: 5_000_000 }, ...duels])).answered).toBe(200);
    expect((await outcomeOf([{ ships: 50, reserve: 40_000_000 }, ...duels])).answered).toBe(200);
  });

  it('are refused early where each size would fit, but not all together', async () => {
    const costs = Array.from({ length: 200 }, (_, index) => ({ ships: index % 2 ? 10 : 50, lines: 1500 }));
    expect(await outcomeOf(costs)).toEqual({ ran: 21, answered: 0 });
  });

  it('are not judged by the work that a study only holds in reserve', async () => {
    const studies = [{ work: 15_000, reserve: 20_000_000 }, ...Array(9).fill({ work: 15_000 })];
    expect((await outcomeOf(studies)).answered).toBe(10);
  });
});
