import { FixedOffsetZone, IANAZone } from 'luxon';
import { ok, type Result, refuse } from '../../result.js';
import { LANGUAGES, type Language } from '../translate.js';
import { escapeMarkdown } from '../user-text.js';
import { eitherOf } from './choices.js';
import { foldTyping, LABEL_BREAK } from './fold.js';
import { foldName, isInOtherAlphabet, soundOf } from './names.js';
import { oneWord, pattern } from './words.js';
import { placeLabel, placeName, zoneLabel } from './zone-label.js';
import { allPlaces, type Place, placeOfZone } from './zone-places.js';

const LONGEST_TEXT = 100;
const MOST_SUGGESTIONS = 25;
const MOST_CHOICES = 6;
/** Of two cities with one name, the larger is meant if it has this many times more people. */
const CLEARLY_LARGER = 5;
const MOSCOW_OFFSET = 180;
const UTC = oneWord('words-utc');
const OFFSET = pattern`^(?:utc|gmt|(${'words-moscow-time'}))? ?([+-]) ?(\d\d?)(?:[:.]?(00|15|30|45)|[.,](5|75))?$`;

/** `UTC+2`, `+05:30`, or `MSK+2`, which counts from Moscow. */
function fixedOffset(text: string): string | null {
  const typed = foldTyping(text);
  if (UTC.test(typed)) return 'UTC';
  const [, moscow, sign, hours, minutes = 0, fraction = 0] = OFFSET.exec(typed) ?? [];
  if (!sign) return null;
  const size = Number(`${hours}.${fraction}`) * 60 + Number(minutes);
  const offset = (moscow ? MOSCOW_OFFSET : 0) + (sign === '-' ? -size : size);
  return offset >= -12 * 60 && offset <= 14 * 60 ? FixedOffsetZone.instance(offset).name : null;
}

/** IANA's name of a zone, or the end of that name. */
function namedZone(text: string): string | null {
  const typed = text.trim().replaceAll(' ', '_');
  const ending = `/${typed.toLowerCase()}`;
  const listed = Intl.supportedValuesOf('timeZone').find((zone) => `/${zone.toLowerCase()}`.endsWith(ending));
  const isAlias = !listed && /^\w+\/[\w/+-]{1,40}$/.test(typed) && IANAZone.isValidZone(typed);
  const zone = isAlias
    ? new Intl.DateTimeFormat('en', { timeZone: typed }).resolvedOptions().timeZone
    : listed;
  return zone ? (placeOfZone(zone)?.zone ?? zone) : null;
}

/** The places that have this very name. A much smaller namesake is left out. */
function placesCalled(name: string): Place[] {
  const key = foldName(name);
  const byZoneName = allPlaces().filter(({ zoneKeys }) => zoneKeys.includes(key));
  if (byZoneName.length > 0) return byZoneName;
  let cities = allPlaces().filter(({ keys }) => keys.includes(key));
  // Most smaller cities are listed only in Latin letters.
  if (cities.length === 0 && key.length >= 3 && isInOtherAlphabet(key)) {
    const sound = soundOf(key);
    cities = allPlaces().filter(({ keys: [english = ''] }) => soundOf(english) === sound);
  }
  const own = cities.filter((city) => placeOfZone(city.zone) === city);
  return cities.filter(
    (city) => own.includes(city) || city.population * CLEARLY_LARGER > (cities[0]?.population ?? 0),
  );
}

/** A suggestion's whole label, or "Birmingham, United Kingdom". */
function placesDescribed(text: string, now: number): Place[] {
  const [name = '', country = ''] = text.split(text.includes(LABEL_BREAK) ? LABEL_BREAK : ',');
  const key = foldName(name);
  const labelled = allPlaces()
    .filter(({ keys }) => keys.includes(key))
    .flatMap((place) => LANGUAGES.map((language) => ({ place, label: placeLabel(place, language, now) })));
  const exact = labelled.find(({ label }) => label === text.trim());
  if (exact) return [exact.place];
  const inCountry = ({ place, label }: (typeof labelled)[number]) =>
    [place.country, label.split(LABEL_BREAK)[1] ?? ''].map(foldName).includes(foldName(country));
  return labelled.filter(inCountry).map(({ place }) => place);
}

/** One place for each way that their clocks run through the year. */
function withDistinctClocks(places: readonly Place[], now: number): Place[] {
  const year = new Date(now).getUTCFullYear();
  const clocks = places.map(({ zone }) =>
    [0, 3, 6, 9].map((month) => IANAZone.create(zone).offset(Date.UTC(year, month))).join(),
  );
  return places.filter((_, index) => clocks.indexOf(clocks[index] ?? '') === index);
}

/** An older Node does not know the newest zones. */
const isUsable = ({ zone }: Place) => IANAZone.create(zone).isValid;

/** Reads a zone, a city, a country, an abbreviation or an offset. Gives a name that luxon takes. */
export function parseZone(text: string, language: Language, now: number): Result<string> {
  if (text.length > LONGEST_TEXT) return refuse('settings-bad-zone');
  const zone = fixedOffset(text) ?? namedZone(text);
  if (zone) return ok(zone);
  const called = placesCalled(text);
  const places = withDistinctClocks(
    (called.length > 0 ? called : placesDescribed(text, now)).filter(isUsable),
    now,
  );
  const [first, second] = places;
  if (!first) return refuse('settings-bad-zone');
  if (!second) return ok(first.zone);
  const choices = places.slice(0, MOST_CHOICES).map((place) => `**${placeLabel(place, language, now)}**`);
  return refuse('settings-which-zone', { text: escapeMarkdown(text), choices: eitherOf(choices) });
}

function placesLike(text: string, reader: Language): Place[] {
  // The cities have no names in a new language until `npm run zones` is run.
  const language = allPlaces().some(({ name }) => name[reader]) ? reader : 'en';
  const key = foldName(text);
  const tests = [
    ({ keys }: Place) => keys.some((name) => name.startsWith(key)),
    ({ zoneKeys }: Place) => zoneKeys.some((name) => name.startsWith(key)),
    ({ keys }: Place) => keys.some((name) => name.includes(key)),
    (place: Place) => placeOfZone(place.zone) === place && foldName(place.zone).includes(key),
  ];
  // A city with no name in the reader's language is shown by its zone's city, and only for its whole name.
  const named = allPlaces().filter(({ name }) => name[language]);
  const called = placesCalled(text).flatMap((place) =>
    place.name[language] ? place : (placeOfZone(place.zone) ?? []),
  );
  return [...new Set([...called, ...tests.flatMap((fits) => named.filter(fits))])];
}

/** Suggestions for what is typed so far, best first. */
export function searchZones(
  text: string,
  language: Language,
  now: number,
): { name: string; value: string }[] {
  if (text.length > LONGEST_TEXT) return [];
  const offset = fixedOffset(text) ?? ('utc'.startsWith(foldTyping(text)) ? 'UTC' : null);
  const exact = offset ?? (text.includes('/') ? namedZone(text) : null);
  const [name = ''] = text.split(LABEL_BREAK);
  const places = fixedOffset(text) ? [] : placesLike(name, language).slice(0, MOST_SUGGESTIONS);
  const names = places.map((place) => placeName(place, language));
  // luxon keeps some 70 kB for each zone that it has used, so only namesakes are shown with their offsets.
  const labelOf = (place: Place) => {
    const own = placeName(place, language);
    return names.indexOf(own) === names.lastIndexOf(own) ? own : placeLabel(place, language, now);
  };
  const suggestions = places
    .filter(({ zone }) => zone !== exact)
    .map((place) => ({ name: labelOf(place), value: place.zone }));
  if (exact) {
    const place = placeOfZone(exact);
    const label = place ? placeName(place, language) : zoneLabel(exact, language, now);
    suggestions.unshift({ name: label, value: exact });
  }
  return [...new Map(suggestions.map((each) => [each.name, each])).values()];
}
