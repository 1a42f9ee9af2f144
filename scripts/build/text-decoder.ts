/** The library's `TextDecoder`. Node 20 takes Windows-1252 for Latin-1, and so garbles its dashes, except in a stream. */
export default class extends globalThis.TextDecoder {
  override decode(...[bytes, options]: Parameters<TextDecoder["decode"]>): string {
    return super.decode(bytes, this.encoding === "windows-1252" ? { stream: true } : options);
  }
}
