import { saveFile } from './files.js';

const LOOKS = [
  'fill',
  'fill-opacity',
  'stroke',
  'stroke-width',
  'stroke-dasharray',
  'font-family',
  'font-size',
  'font-style',
  'text-anchor',
];

// Terminals can be control characters, which XMLSerializer writes although XML forbids them.
const NOT_IN_XML = /[^\t\n\r -\uFFFD\u{10000}-\u{10FFFF}]/gu;

/**
 * Saves a drawing as a file that needs no style sheet, in the colours for white paper.
 * @param {string} name
 * @param {SVGSVGElement | null | undefined} svg
 */
export function saveSvg(name, svg) {
  if (!svg) return;
  const copy = /** @type {SVGSVGElement} */ (svg.cloneNode(true));
  const copies = [copy, ...copy.querySelectorAll('*')];
  const { dataset } = document.documentElement;
  const { theme = '' } = dataset;
  dataset.theme = 'light';
  [svg, ...svg.querySelectorAll('*')].forEach((element, i) => {
    const style = getComputedStyle(element);
    for (const look of LOOKS) copies[i].setAttribute(look, style.getPropertyValue(look));
    for (const own of ['class', 'style', 'tabindex']) copies[i].removeAttribute(own);
  });
  dataset.theme = theme;
  copy.setAttribute('width', String(svg.viewBox.baseVal.width));
  copy.setAttribute('height', String(svg.viewBox.baseVal.height));
  const xml = new XMLSerializer().serializeToString(copy).replace(NOT_IN_XML, '\uFFFD');
  saveFile(
    name,
    `${xml.replaceAll('Exreg Serif', 'STIX Two Text').replaceAll('Exreg Symbols', 'STIX Two Math')}\n`,
  );
}
