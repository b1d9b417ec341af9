const DEGREES = Array.from({ length: 72 }, (_, tick) => tick * 5);

/** Scattered by the golden angle, which leaves no clumps. */
const STARS = Array.from({ length: 64 }, (_, nth) => {
  const [angle, distance] = [nth * 2.39996, 23 * Math.sqrt(nth + 2)];
  return { cx: distance * Math.cos(angle), cy: distance * Math.sin(angle), r: 0.6 + ((nth * 7) % 5) * 0.25 };
});

const SAILS = [
  'M-24-104Q2-110 26-104Q38-84 32-62Q2-70-28-62Q-16-84-24-104Z',
  'M-32-55Q2-63 36-55Q54-20 40 14Q2 2-38 14Q-20-20-32-55Z',
  'M50-66Q66-70 82-66Q90-52 86-38Q68-43 50-38Q57-52 50-66Z',
  'M50-32Q68-37 88-32Q102-8 92 16Q70 8 48 16Q60-8 50-32Z',
  'M92-58Q128-26 146 12Q124 6 104 14Q110-22 92-58Z',
  'M-52-62Q-42-24-48 8Q-78-2-112 2Q-90-36-52-62Z',
];

/** A galleon under sail inside an astrolabe's ring. */
export function StarChart() {
  return (
    <svg className="star-chart" viewBox="-210 -210 420 420" aria-hidden>
      <g className="stars">
        {STARS.map((star, index) => (
          <circle key={index} {...star} />
        ))}
      </g>
      <g className="rings">
        <circle r="204" />
        <circle r="190" />
        <circle r="150" strokeDasharray="1 7" />
        {DEGREES.map((degrees) => (
          <path key={degrees} d={degrees % 45 === 0 ? 'M0-204v26' : 'M0-204v8'} transform={`rotate(${degrees})`} />
        ))}
      </g>
      <g className="vessel">
        <path
          className="spars"
          d="M2 44V-132M66 40V-84M-56 30V-78M104 34L158 12M2-118L66-78L158 12M2-118L-56-72L-108 16"
        />
        <path className="pennant" d="M2-132Q-18-138-42-128Q-18-126 2-121Z" />
        {SAILS.map((sail) => (
          <path key={sail} className="sail" d={sail} />
        ))}
        <path className="hull" d="M-114 14L-66 20L-62 34Q0 44 70 34L74 26L114 22Q100 78 44 88H-58Q-100 72-114 14Z" />
        <path className="trim" d="M-103 46Q0 70 103 46M-94 31h4m8 1h4M-44 69h5m20 1h5m20 0h5m20-1h5m20-2h5" />
        <path className="fin" d="M18 80Q-20 124-96 128Q-72 116-76 104Q-52 102-50 90Q-26 92 18 80Z" />
        <path className="spars" d="M-150 62h34M-138 80h38M-160 98h62" />
      </g>
    </svg>
  );
}
