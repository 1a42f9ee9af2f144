/** Lets a file be dropped on `area`, while `accepts` holds and no area inside it has taken the file. */
export function takeDrops(area: HTMLElement, accepts: () => boolean, take: (file: File) => void): void {
  const offered = (event: DragEvent): boolean =>
    !event.defaultPrevented && accepts() && (event.dataTransfer?.types.includes("Files") ?? false);
  area.addEventListener("dragover", (event) => {
    if (!offered(event)) return;
    event.preventDefault();
    area.classList.add("dropping");
  });
  area.addEventListener("dragleave", () => area.classList.remove("dropping"));
  area.addEventListener("drop", (event) => {
    area.classList.remove("dropping");
    if (!offered(event)) return;
    event.preventDefault();
    take(event.dataTransfer!.files[0]!);
  });
}
