// Writes assets/zones/: the names by which a player can find a time zone.
import { mkdirSync, writeFileSync } from 'node:fs';
import { rawTimeZones } from '@vvo/tzdb';
import { IANAZone } from 'luxon';
import { packagePath } from '../../src/package-path.js';
import { LANGUAGES, type Language, ownText } from '../../src/text/locales.js';
import { foldName } from '../../src/text/typed/names.js';
import type { CityEntry, ZoneEntry } from '../../src/text/typed/zone-places.js';
import { CITIES, SHORT_NAMES } from './names.js';
import { downloadSources } from './sources.js';

/** Populations are in thousands. */
const SMALLEST_CITY = 100;
const UNKNOWN_POPULATION = 20;
/** A country's name means one zone if this many times more of its people live there than in any other. */
const CLEAR_MAJORITY = 10;

const { cities, zoneCities, unicodeLicence } = downloadSources();
const cityOf = (id: string) => id.replace(/.*\//, '').replaceAll('_', ' ');
const intlName = (timeZone: string) => new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone;
const tzdbOf = (id: string) =>
  rawTimeZones.find(({ name }) => name === id) ?? rawTimeZones.find(({ group }) => group.includes(id));
const tzdbNames = new Map(rawTimeZones.map(({ name }) => [intlName(name), name]));
/** `Intl` keeps names that IANA has changed since. */
const renamed = (id: string) => tzdbNames.get(intlName(id)) ?? intlName(id);

/** tzdb files a small country's zone under the zone whose clock it shares, and gives it no country. */
function countryOf(id: string): string {
  const own = rawTimeZones.find(({ name }) => name === id)?.countryCode;
  return own ?? regionZones.find(({ ids }) => ids.includes(intlName(id)))?.region ?? '';
}
const letters = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];
const regionZones = letters
  .flatMap((first) => letters.map((second) => first + second))
  .map((region) => {
    const locale: Intl.Locale & { timeZones?: string[]; getTimeZones?(): string[] } = new Intl.Locale(
      `und-${region}`,
    );
    return { region: locale.region ?? region, ids: locale.getTimeZones?.() ?? locale.timeZones ?? [] };
  });

const zones = new Map<string, ZoneEntry>(
  Intl.supportedValuesOf('timeZone').map((old) => {
    const id = renamed(old);
    const name = LANGUAGES.map((language) => [language, zoneCities.get(language)?.get(old) ?? cityOf(id)]);
    const own: CityEntry = [UNKNOWN_POPULATION, Object.fromEntries(name), cityOf(id), cityOf(old)];
    return [id, { id, oldIds: old === id ? [] : [old], country: countryOf(id), names: [], cities: [own] }];
  }),
);

function zoneOf(id: string): ZoneEntry {
  const zone = zones.get(renamed(id));
  if (!zone) throw new Error(`No zone ${id}`);
  return zone;
}

function findCity(zone: ZoneEntry, names: readonly string[]): CityEntry | undefined {
  const keys = names.map(foldName);
  return zone.cities.find(([, name, ...others]) =>
    [...Object.values(name), ...others].some((known) => keys.includes(foldName(known))),
  );
}

/** What a language's `places.ftl` gives for an English name. The first is the one to show. */
function translationsOf(english: string, language: Language): string[] {
  const entries = (ownText(language, 'words-places') ?? '')
    .split(',')
    .map((entry) => entry.trim().split(/ *= */));
  return entries.find(([name]) => name === english)?.[1]?.split('|') ?? [];
}
const inAllLanguages = (english: string) =>
  LANGUAGES.flatMap((language) => translationsOf(english, language));

for (const [id, list] of Object.entries(CITIES)) {
  for (const entry of list.split(';')) {
    const [en = '', ...others] = entry.trim().split('|');
    const shown = LANGUAGES.flatMap((language) =>
      translationsOf(en, language)
        .slice(0, 1)
        .map((name) => [language, name]),
    );
    const known = findCity(zoneOf(id), [en]);
    others.push(...inAllLanguages(en));
    if (known) known.push(...others);
    else zoneOf(id).cities.push([UNKNOWN_POPULATION, { en, ...Object.fromEntries(shown) }, ...others]);
  }
}

function addCity(zone: ZoneEntry, name: string, population: number, isWanted: boolean): void {
  const known = findCity(zone, [name]);
  if (known) known[0] = Math.max(known[0], population);
  else if (isWanted) zone.cities.push([population, { en: name }]);
}

for (const { name, mainCities } of rawTimeZones) {
  for (const city of mainCities.filter(Boolean)) addCity(zoneOf(name), city, UNKNOWN_POPULATION, true);
}
for (const { city, pop, iso2, timezone } of cities) {
  const zone = timezone && IANAZone.isValidZone(timezone) ? zones.get(renamed(timezone)) : undefined;
  // The list puts some cities near a border into the neighbour's zone.
  if (zone?.country === iso2) addCity(zone, city, Math.ceil(pop / 1000), pop / 1000 >= SMALLEST_CITY);
}

const peopleIn = (group: readonly ZoneEntry[]) =>
  group.flatMap((zone) => zone.cities).reduce((sum, [population]) => sum + population, 0);

/** Groups zones whose clocks agree all year. The most people come first, among the groups and within each. */
function byClock(list: readonly ZoneEntry[]): ZoneEntry[][] {
  const groups = new Map<string, ZoneEntry[]>();
  for (const zone of list.toSorted((left, right) => peopleIn([right]) - peopleIn([left]))) {
    const clock = [0, 6].map((month) => IANAZone.create(zone.id).offset(Date.UTC(2026, month))).join();
    groups.set(clock, [...(groups.get(clock) ?? []), zone]);
  }
  return [...groups.values()].sort((left, right) => peopleIn(right) - peopleIn(left));
}

function nameGroups(groups: readonly ZoneEntry[][], names: readonly string[]): void {
  for (const [first] of groups) first?.names.push(...names);
}

const all = [...zones.values()];
for (const country of new Set(all.map((zone) => zone.country).filter(Boolean))) {
  const groups = byClock(all.filter((zone) => zone.country === country));
  const names = LANGUAGES.flatMap(
    (language) => new Intl.DisplayNames(language, { type: 'region' }).of(country) ?? [],
  );
  nameGroups(
    groups.filter((group) => peopleIn(group) * CLEAR_MAJORITY > peopleIn(groups[0] ?? [])),
    names,
  );
}

const settled = new Set(['GMT', 'UTC', ...Object.keys(SHORT_NAMES).flatMap((names) => names.split(' '))]);
for (const [names, ids] of Object.entries(SHORT_NAMES)) {
  const english = names.split(' ');
  for (const id of ids.split(' ')) zoneOf(id).names.push(...english, ...english.flatMap(inAllLanguages));
}
function shortNamesOf({ id }: ZoneEntry): string[] {
  const zone = tzdbOf(id);
  const summer = zone && 'dstAbbreviation' in zone ? String(zone.dstAbbreviation) : '';
  return [zone?.abbreviation ?? '', summer].filter((name) => /^[a-z]{2,}$/i.test(name));
}
for (const name of new Set(all.flatMap(shortNamesOf))) {
  if (!settled.has(name))
    nameGroups(byClock(all.filter((zone) => shortNamesOf(zone).includes(name))), [name]);
}

const lines = all.map((zone) => {
  const tidied = zone.cities.map(([population, name, ...others]) => [
    population,
    name,
    ...new Set(others.filter((other) => !Object.values(name).includes(other))),
  ]);
  return JSON.stringify({ ...zone, names: [...new Set(zone.names)], cities: tidied });
});
mkdirSync(packagePath('assets', 'zones'), { recursive: true });
writeFileSync(packagePath('assets', 'zones', 'places.json'), `[\n${lines.join(',\n')}\n]\n`);
writeFileSync(packagePath('assets', 'zones', 'unicode-licence.txt'), unicodeLicence);
