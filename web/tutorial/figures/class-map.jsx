import { Phrase } from '../markdown.jsx';

/** @import { Region } from '../read-figure.js' */
/** @typedef {{ chosen: string, choose: (label: string) => void }} Choice */

/**
 * Classes of languages as boxes inside boxes, with a button for each language.
 * @param {Choice & { map: Region[][] }} props
 */
export function ClassMap({ map, ...choice }) {
  return (
    <div class="class-map">
      {map.map((regions, i) => (
        <Nest key={i} regions={regions} {...choice} />
      ))}
    </div>
  );
}

/** @param {Choice & { regions: Region[] }} props */
function Nest({ regions: [region, ...inner], chosen, choose }) {
  if (!region) return null;
  return (
    <fieldset>
      <legend class="label">{region.name}</legend>
      <div class="row">
        {region.cases.map((label) => (
          <button
            key={label}
            type="button"
            aria-pressed={label === chosen}
            onClick={() => choose(label)}
          >
            <span>
              <Phrase text={label} />
            </span>
          </button>
        ))}
      </div>
      <Nest regions={inner} chosen={chosen} choose={choose} />
    </fieldset>
  );
}
