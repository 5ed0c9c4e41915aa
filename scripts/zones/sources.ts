import { execSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { LANGUAGES, type Language } from '../../src/text/translate.js';

/** These are not dependencies, because CLDR is large and every host would have to install it. */
const PACKAGES = 'cldr-dates-full@48.2.0 city-timezones@1.3.4';

interface City {
  readonly city: string;
  readonly pop: number;
  readonly iso2: string;
  readonly timezone?: string | null;
}

interface ZoneTree {
  readonly [part: string]: ZoneTree | string;
}

function citiesIn(tree: ZoneTree, path: readonly string[] = []): [zone: string, city: string][] {
  if (typeof tree.exemplarCity === 'string') return [[path.join('/'), tree.exemplarCity]];
  return Object.entries(tree).flatMap(([part, branch]) =>
    typeof branch === 'string' ? [] : citiesIn(branch, [...path, part]),
  );
}

/** Downloads the world's cities, and CLDR's name for each zone's own city. */
export function downloadSources() {
  const folder = mkdtempSync(join(tmpdir(), 'portolan-zones-'));
  const read = (path: string) => readFileSync(join(folder, 'node_modules', path), 'utf8');
  try {
    execSync(`npm install --silent --ignore-scripts --legacy-peer-deps --prefix . ${PACKAGES}`, {
      cwd: folder,
    });
    const cities: City[] = JSON.parse(read('city-timezones/data/cityMap.json'));
    const zoneCities = new Map<Language, Map<string, string>>();
    for (const language of LANGUAGES) {
      // CLDR has no folder for a language's main region, such as `pt-BR`.
      const locale = [language, new Intl.Locale(language).language].find((code) =>
        existsSync(join(folder, 'node_modules/cldr-dates-full/main', code)),
      );
      if (!locale) continue;
      const { main } = JSON.parse(read(`cldr-dates-full/main/${locale}/timeZoneNames.json`));
      zoneCities.set(language, new Map(citiesIn(main[locale].dates.timeZoneNames.zone)));
    }
    return { cities, zoneCities, unicodeLicence: read('cldr-dates-full/LICENSE') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}
