/** A way forward: parameters that would settle the problem. */
export interface Remedy {
  label: string;
  set: Record<string, string | string[]>;
}

/** Bad input. The message says what is allowed. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The name of the parameter at fault, or "data" for the file itself. */
  readonly parameter: string;
  /** Choices that only the user can make, where there are any. */
  readonly remedies: Remedy[];

  constructor(parameter: string, message: string, remedies: Remedy[] = []) {
    super(message);
    this.parameter = parameter;
    this.remedies = remedies;
  }
}
