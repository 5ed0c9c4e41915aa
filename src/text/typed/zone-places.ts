// The cities and other names of time zones. `npm run zones` writes the file, and it is read on first use.
import { readFileSync } from 'node:fs';
import { packagePath } from '../../package-path.js';
import type { Language } from '../translate.js';
import { foldName } from './names.js';

type CityName = { readonly en: string; readonly [language: Language]: string };

/** The population is in thousands. */
export type CityEntry = [population: number, name: CityName, ...otherNames: string[]];

export interface ZoneEntry {
  readonly id: string;
  readonly oldIds: string[];
  readonly country: string;
  /** Abbreviations, and the names of the country. */
  readonly names: string[];
  /** The first is the one that the zone is named for. */
  readonly cities: CityEntry[];
}

export interface Place {
  readonly zone: string;
  readonly country: string;
  readonly population: number;
  readonly name: CityName;
  /** All of the city's names, folded. */
  readonly keys: readonly string[];
  /** The zone's other names, folded. Only the zone's own city has them. */
  readonly zoneKeys: readonly string[];
}

function load() {
  const zones: ZoneEntry[] = JSON.parse(readFileSync(packagePath('assets', 'zones', 'places.json'), 'utf8'));
  const places: Place[] = [];
  const byZone = new Map<string, Place>();
  for (const { id, oldIds, country, names, cities } of zones) {
    const own = cities.map(([population, name, ...others], index) => ({
      zone: id,
      country,
      population,
      name,
      keys: [...Object.values(name), ...others].map(foldName),
      zoneKeys: index === 0 ? names.map(foldName) : [],
    }));
    places.push(...own);
    if (own[0]) for (const name of [id, ...oldIds]) byZone.set(name, own[0]);
  }
  return { places: places.sort((left, right) => right.population - left.population), byZone };
}

let loaded: ReturnType<typeof load> | undefined;

/** Largest first. */
export function allPlaces(): readonly Place[] {
  loaded ??= load();
  return loaded.places;
}

/** The city that a zone is named for. */
export function placeOfZone(zone: string): Place | undefined {
  loaded ??= load();
  return loaded.byZone.get(zone);
}
