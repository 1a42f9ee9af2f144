/**
 * On a touch screen, the keypad's Enter moves to the next figure that has a value, past sliders and optional fields.
 * After the last, it puts the keypad away and shows the answer.
 */
export function goToNextField({ key, target, currentTarget }: KeyboardEvent): void {
  if (key !== "Enter" || !matchMedia("(pointer: coarse)").matches) return;
  const controls = currentTarget as HTMLElement;
  const fields = [...controls.querySelectorAll<HTMLInputElement>("input.number")];
  const place = fields.indexOf(target as HTMLInputElement);
  if (place < 0) return;
  const next = fields.slice(place + 1).find((field) => field.value !== "" && !field.closest("details:not([open])"));
  if (next) return next.focus();
  fields[place]!.blur();
  controls.parentElement!.querySelector(".answer")!.scrollIntoView({ block: "nearest" });
}
