// The page's way in to saving the work and restoring it, which are in a pack.
import { awaitedPacks } from "../../packs/packs.ts";
import type { AucCalc } from "../../ui/element.ts";
import type { Trail } from "../trail/trail.ts";
import type { WorkDialog } from "./dialog.ts";
import pack from "./work.pack.ts";

export class SavedWork {
  readonly #create: () => WorkDialog;
  #dialog: WorkDialog | undefined;

  constructor(calculator: AucCalc, trail: Trail) {
    this.#create = () => new pack.WorkDialog(calculator, trail);
    calculator.session.divert = (file) => this.takes(file);
  }

  /** Opens the dialog. */
  show(): void {
    this.#withDialog((dialog) => dialog.open());
  }

  /** Restores the work in a file, unless it may be a table. No table is JSON, so its name settles that. */
  takes(file: File): boolean {
    if (!/\.json$/i.test(file.name)) return false;
    this.#withDialog((dialog) => void dialog.restore(file));
    return true;
  }

  #withDialog(use: (dialog: WorkDialog) => void): void {
    if (!awaitedPacks(() => this.#withDialog(use))) use((this.#dialog ??= this.#create()));
  }
}
