/** The most expected points that a move of each grade loses. A worse one is a mistake. */
const GRADES = { best: 0, close: 50, slip: 200 };

type Grade = keyof typeof GRADES | "mistake";

export const gradeOf = (loss: number) =>
  (Object.entries(GRADES).find(([, most]) => Math.round(loss) <= most)?.[0] ?? "mistake") as Grade;
