// The time that work has left, from how fast it has gone.

/** The first pieces include the workers' start, and a short stretch says little. */
const leastMs = 1500;

/** Takes each share done as it is reported, and gives the seconds left once they can be told. */
export function pace(now = (): number => performance.now()): (share: number) => number | undefined {
  let first: { at: number; share: number } | undefined;
  return (share) => {
    if (share > 0) first ??= { at: now(), share };
    if (!first || now() - first.at < leastMs || share <= first.share) return undefined;
    return ((now() - first.at) * (1 - share)) / (share - first.share) / 1000;
  };
}
