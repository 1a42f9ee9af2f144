/** Bad input. The message says what is allowed. */
export class InputError extends Error {
  override readonly name = "InputError";
  /** The name of the parameter at fault. */
  readonly parameter: string;

  constructor(parameter: string, message: string) {
    super(message);
    this.parameter = parameter;
  }
}
