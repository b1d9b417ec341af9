/** A journey's warnings, with the reason why it stopped short unless one of them gives it. */
export function withStop(warnings: readonly string[], stopped: { reason: string } | undefined): readonly string[] {
  if (!stopped || warnings.some((warning) => warning.includes(stopped.reason))) return warnings;
  return [`The ship stops, because ${stopped.reason}.`, ...warnings];
}

export function Warnings({ warnings }: { warnings: readonly string[] }) {
  if (warnings.length === 0) return null;
  return (
    <ul className="notice warn small plain stack tight">
      {warnings.map((warning, index) => (
        <li key={index}>{warning}</li>
      ))}
    </ul>
  );
}
