/** A way forward: parameters that would settle the problem. */
export interface Remedy {
  label: string;
  set: Record<string, string | number | string[] | Record<string, string[]>>;
}

/** Bad input. The message says what is allowed. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The name of the parameter at fault, or "data" for the file itself. */
  readonly parameter: string;
  /** Choices that only the user can make, where there are any. */
  readonly remedies: Remedy[];
  /** Where a workbook's sheet cannot be read: that sheet, if it was found, and all that hold anything. */
  declare readonly sheet?: string;
  declare readonly sheets?: string[];

  /** What those choices answer, where the input is unclear rather than wrong. */
  readonly question: string | undefined;

  constructor(parameter: string, message: string, remedies: Remedy[] = [], question?: string) {
    super(message);
    this.parameter = parameter;
    this.remedies = remedies;
    this.question = question;
  }
}
