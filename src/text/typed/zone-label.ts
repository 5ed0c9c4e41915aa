import { FixedOffsetZone, Info } from 'luxon';
import type { Language } from '../translate.js';
import { LABEL_BREAK } from './fold.js';
import { type Place, placeOfZone } from './zone-places.js';

const countryNames = new Map<Language, Intl.DisplayNames>();

function countryName(country: string, language: Language): string | undefined {
  const names = countryNames.get(language) ?? new Intl.DisplayNames(language, { type: 'region' });
  countryNames.set(language, names);
  return country && names.of(country);
}

function offsetName(zone: string, now: number): string {
  return FixedOffsetZone.instance(Info.normalizeZone(zone).offset(now)).name;
}

/** "Kyiv · Ukraine". */
export function placeName({ name, country }: Place, language: Language): string {
  return [name[language] || name.en, countryName(country, language)].filter(Boolean).join(LABEL_BREAK);
}

/** "Kyiv · Ukraine · UTC+2". */
export function placeLabel(place: Place, language: Language, now: number): string {
  return placeName(place, language) + LABEL_BREAK + offsetName(place.zone, now);
}

export function zoneLabel(zone: string, language: Language, now: number): string {
  const place = zone.includes('/') ? placeOfZone(zone) : undefined;
  return place ? placeLabel(place, language, now) : offsetName(zone, now);
}
