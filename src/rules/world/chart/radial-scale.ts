/** Turns miles from a centre into a length on the chart. */
export type RadialScale = (miles: number) => number;

/** How much of an orbit's place is given by its rank, which keeps near neighbours apart. The rest is by its logarithm. */
const BY_RANK = 0.7;

/** A scale on which the first of these distances, in rising order, is at `inner` and the last at `outer`. */
export function radialScale(distances: readonly number[], inner: number, outer: number, beyond = 0): RadialScale {
  const knots = [...new Set(distances)].filter((miles) => miles > 0);
  const [first = 1, last = first] = [knots[0], knots.at(-1)];
  const lengthAt = (rank: number) => {
    if (knots.length < 2) return outer;
    const byLog = Math.log((knots[rank] ?? last) / first) / Math.log(last / first);
    return inner + (outer - inner) * ((BY_RANK * rank) / (knots.length - 1) + (1 - BY_RANK) * byLog);
  };
  return (miles) => {
    if (miles <= first) return (lengthAt(0) * miles) / first;
    // Twice the last distance is `beyond` farther out, and is the end of the chart.
    if (miles >= last) return outer + beyond * Math.min(1, miles / last - 1);
    const above = knots.findIndex((knot) => knot >= miles);
    const [low = first, high = last] = [knots[above - 1], knots[above]];
    return (
      lengthAt(above - 1) + ((lengthAt(above) - lengthAt(above - 1)) * Math.log(miles / low)) / Math.log(high / low)
    );
  };
}
