/** A chance to three figures, which is 0% or 100% only if it is certain. */
export function percent(chance: number): string {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  if (chance < 0.00001) return "<0.001%";
  if (chance > 0.999) return ">99.9%";
  return `${(chance * 100).toPrecision(3)}%`;
}
