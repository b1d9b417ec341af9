/** Gives a function that takes what to undo after the present test. The last given is undone first. */
export function useCleanUp(): (cleanUp: () => unknown) => void {
  const cleanUps = [];
  afterEach(async () => {
    while (cleanUps.length > 0) await cleanUps.pop()();
  });
  return (cleanUp) => void cleanUps.push(cleanUp);
}
