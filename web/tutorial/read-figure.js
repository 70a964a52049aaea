// A figure's declaration, from YAML to the scenes that it shows.

import * as v from 'valibot';
import { parse } from 'yaml';
import { catalogue } from '../catalogue/index.js';
import { makeScene, sceneOf, VIEWS } from '../link/scene.js';
import { readPlane } from './figures/plane.js';

/** @import { Scene } from '../link/scene.js' */

const strings = v.array(v.string());
const ordinal = v.pipe(v.number(), v.integer(), v.minValue(1));

const caseFields = {
  caption: v.optional(v.string()),
  from: v.optional(v.picklist(catalogue.map(({ id }) => id))),
  preset: v.optional(ordinal),
  scene: v.optional(v.record(v.string(), v.unknown())),
  views: v.optional(v.array(v.picklist([...VIEWS, 'algorithm']))),
  sets: v.optional(strings),
  strings: v.optional(strings),
  plane: v.optional(v.string()),
  claims: v.optional(v.array(v.looseObject({ says: v.string() }))),
};
const caseSchema = v.strictObject({ ...caseFields, label: v.string() });
const regionSchema = v.strictObject({ name: v.string(), cases: v.optional(strings, []) });
const figureSchema = v.strictObject({
  ...caseFields,
  cases: v.optional(v.pipe(v.array(caseSchema), v.nonEmpty())),
  map: v.optional(v.array(v.array(regionSchema))),
});

/** @typedef {v.InferOutput<typeof regionSchema>} Region */
/** @typedef {{ name?: string, text: string }} DeclaredSet */

/**
 * One thing that a figure can show.
 * @typedef {object} Case
 * @property {string} label
 * @property {string} caption what it adds to the figure's
 * @property {Scene} scene
 * @property {Scene['embed']} views those of the playground
 * @property {boolean} algorithm it steps through Algorithm 1
 * @property {DeclaredSet[]} sets drawn on the `plane` if there is one, or else against `strings`
 * @property {string[]} strings
 * @property {import('./figures/plane.js').Plane} [plane]
 * @property {{ says: string }[]} claims what the text says of it, for the tests
 */

/**
 * @typedef {object} FigureDeclaration
 * @property {string} caption
 * @property {Case[]} cases
 * @property {Region[][]} map nests of regions, each from the outside in
 */

/**
 * Throws an error that says what is wrong.
 * @param {string} text
 * @returns {FigureDeclaration}
 */
export function readFigure(text) {
  const { success, output, issues } = v.safeParse(figureSchema, parse(text));
  if (!success) throw new Error(describe(issues[0]));

  const { caption = '', cases = [{ label: '' }], map = [], ...shared } = output;
  const labels = cases.map(({ label }) => label);
  const stray = map.flat().flatMap((region) => region.cases.filter((x) => !labels.includes(x)));
  if (stray.length > 0) throw new Error(`The map has “${stray[0]}”, but no case has that label.`);
  return {
    caption,
    map,
    cases: cases.map((own) =>
      readCase({
        ...shared,
        ...own,
        scene: { ...shared.scene, ...own.scene },
        claims: [...(shared.claims ?? []), ...(own.claims ?? [])],
      }),
    ),
  };
}

/** @param {v.BaseIssue<unknown>} issue */
function describe(issue) {
  const field = v.getDotPath(issue);
  if (!field) return 'A figure is a list of “field: value” lines.';
  if (issue.expected === 'never') return `A figure has no field “${field}”.`;
  return `“${field}” should be ${issue.expected}, not ${issue.received}.`;
}

/**
 * @param {v.InferOutput<typeof caseSchema>} declared
 * @returns {Case}
 */
function readCase(declared) {
  const { label, caption = '', views = [], strings = [], claims = [] } = declared;
  const sets = (declared.sets ?? []).map((line) => {
    const [, name, text] = /** @type {string[]} */ (/^(?:(\w+) *= *)?(.*)$/s.exec(line));
    return { name, text };
  });
  const plane = declared.plane === undefined ? undefined : readPlane(declared.plane);
  if (sets.length > 0 !== (plane !== undefined || strings.length > 0)) {
    throw new Error('“sets” goes together with either “strings” or “plane”.');
  }
  if (sets.length + views.length === 0) throw new Error('A figure needs “views” or “sets”.');

  // In the playground, the last set opens as a circuit.
  const circuit = sets.length > 0 && { view: 'circuit', expression: sets.at(-1)?.text, input: '' };
  return {
    label,
    caption,
    scene: readScene(declared, circuit || {}),
    views: views.filter((name) => name !== 'algorithm'),
    algorithm: views.includes('algorithm'),
    sets,
    strings,
    plane,
    claims,
  };
}

/**
 * @param {v.InferOutput<typeof caseSchema>} declared
 * @param {object} implied fields that follow from the rest of the declaration
 */
function readScene({ from, preset, scene = {} }, implied) {
  const unknown = Object.keys(scene).find((key) => !Object.hasOwn(makeScene({}), key));
  if (unknown) throw new Error(`A scene has no field “${unknown}”.`);

  const entry = catalogue.find(({ id }) => id === from);
  const workbench = entry?.workbench?.slice((preset ?? 1) - 1);
  if (preset && !workbench?.length) throw new Error(`The entry has no preset ${preset}.`);
  // Steps count from 1, as they do on the page and in links.
  const step = typeof scene.step === 'number' ? scene.step - 1 : scene.step;
  return makeScene({ ...(entry && sceneOf({ ...entry, workbench })), ...implied, ...scene, step });
}
