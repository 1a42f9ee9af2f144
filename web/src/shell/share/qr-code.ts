import { html, type TemplateResult } from "lit-html";
import { encode } from "uqr";

/** Beyond this a code is too fine to scan from a slide. */
const mostCharacters = 1200;

function qrSvg(link: string): { size: number; path: string } | undefined {
  if (link.length > mostCharacters) return undefined;
  const { data, size } = encode(link, { ecc: "L", border: 4 });
  return { size, path: data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ""))).join("") };
}

export function qrCode(link: string, save: (svg: string) => void): TemplateResult {
  const code = qrSvg(link);
  if (!code) return html`<p class="hint">This link is too long for a QR code.</p>`;
  const { size, path } = code;
  const serialise = (event: Event): void =>
    save(new XMLSerializer().serializeToString((event.target as Element).previousElementSibling!));
  return html`<div class="qr">
    <svg viewBox="0 0 ${size} ${size}" role="img" aria-label="QR code of the link" shape-rendering="crispEdges">
      <rect width=${size} height=${size} fill="#fff" />
      <path d=${path} />
    </svg>
    <button type="button" @click=${serialise}>Save the QR code</button>
  </div>`;
}
