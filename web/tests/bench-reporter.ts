import type { Reporter, TestCase, TestResult } from "@playwright/test/reporter";

/** Prints the benchmark's rows and failures, and nothing between them. */
export default class implements Reporter {
  onStdOut(chunk: string | Buffer) {
    process.stdout.write(chunk);
  }

  onError(error: { message?: string }) {
    console.error(error.message);
  }

  onTestEnd(_: TestCase, { errors }: TestResult) {
    for (const error of errors) this.onError(error);
  }
}
