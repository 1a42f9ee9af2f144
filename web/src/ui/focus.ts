/** Runs `draw`. If that removes or disables the focused control, the focus goes to the nearest thing that held it. */
export function keepingFocus(root: Element, draw: () => void): void {
  const focused = (root.getRootNode() as ShadowRoot).activeElement;
  const holders: HTMLElement[] = [];
  for (let each = focused?.parentElement; each; each = each.parentElement) holders.push(each);
  draw();
  if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
  const holder = holders.find((each) => each.isConnected)!;
  if (!holder.hasAttribute("tabindex")) {
    holder.tabIndex = -1;
    holder.addEventListener("blur", () => holder.removeAttribute("tabindex"), { once: true });
  }
  holder.focus({ preventScroll: true });
}
