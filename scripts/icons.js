// Draws the app's icons into public/icons. Run it after changing the drawing, and commit the result.
import { writeFileSync } from "node:fs";
import path from "node:path";
import { chromium } from "@playwright/test";
import { launchOptions } from "./lib/chromium.js";
import { ROOT } from "./lib/run.js";

const SPADE =
  "M0-118C34-70 132-22 132 56c0 42-30 66-64 66-24 0-45-12-57-32 3 36 16 60 41 78H-52c25-18 38-42 41-78-12 20-33 32-57 32-34 0-64-24-64-66C-132-22-34-70 0-118Z";
const CROWN = "M-50-132-64-186-30-163 0-204 30-163 64-186 50-132Q0-146-50-132Z";
const HEART = "M0 66C-20 48-46 31-46 6a24 24 0 0 1 46-10A24 24 0 0 1 46 6C46 31 20 48 0 66Z";

/**
 * The queen of spades, as a crowned gold spade on felt, with a heart inside.
 * @param {{ corner: number, scale: number }} shape
 * @returns {string}
 */
function drawing({ corner, scale }) {
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-256 -256 512 512">
  <radialGradient id="felt" cy=".35" r=".8"><stop stop-color="#21644f"/><stop offset="1" stop-color="#0d2a21"/></radialGradient>
  <linearGradient id="gold" x2=".35" y2="1"><stop stop-color="#fae7a8"/><stop offset=".55" stop-color="#e9c46a"/><stop offset="1" stop-color="#c8962f"/></linearGradient>
  <rect x="-256" y="-256" width="512" height="512" rx="${corner}" fill="url(#felt)"/>
  <g transform="scale(${scale}) translate(0 18)" fill="url(#gold)">
    <path d="${SPADE}" fill="#000" opacity=".25" transform="translate(0 8)"/>
    <path d="${SPADE}"/>
    <path d="${CROWN}" stroke="url(#gold)" stroke-width="6" stroke-linejoin="round"/>
    <path d="${HEART}" fill="#b91c2e"/>
  </g>
</svg>
`;
}

const rounded = drawing({ corner: 112, scale: 1.05 });
// Android may cut a maskable icon down to a circle of 80% of its width. iOS rounds the corners itself.
const maskable = drawing({ corner: 0, scale: 0.86 });
const apple = drawing({ corner: 0, scale: 1 });

/** @type {[name: string, svg: string, size: number][]} */
const PICTURES = [
  ["icon-192", rounded, 192],
  ["icon-512", rounded, 512],
  ["maskable-192", maskable, 192],
  ["maskable-512", maskable, 512],
  ["apple-touch-icon", apple, 180],
];

const folder = path.join(ROOT, "public/icons");
writeFileSync(path.join(folder, "icon.svg"), rounded);
const browser = await chromium.launch(launchOptions());
for (const [name, svg, size] of PICTURES) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>* { margin: 0 } svg { display: block }</style>${svg}`);
  await page.screenshot({ path: path.join(folder, `${name}.png`), omitBackground: true });
}

// Browsers ask for /favicon.ico whatever the page names. An icon file may hold a PNG, after a header of 22 bytes.
const SMALL = 48;
const page = await browser.newPage({ viewport: { width: SMALL, height: SMALL } });
await page.setContent(`<style>* { margin: 0 } svg { display: block }</style>${rounded}`);
const png = await page.screenshot({ omitBackground: true });
const header = Buffer.from([0, 0, 1, 0, 1, 0, SMALL, SMALL, 0, 0, 1, 0, 32, 0, 0, 0, 0, 0, 22, 0, 0, 0]);
header.writeUInt32LE(png.length, 14);
writeFileSync(path.join(ROOT, "public/favicon.ico"), Buffer.concat([header, png]));
await browser.close();
