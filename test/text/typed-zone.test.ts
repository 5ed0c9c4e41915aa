import { expect, test } from 'vitest';
import { LANGUAGES, translator } from '../../src/text/translate.js';
import { parseZone, searchZones } from '../../src/text/typed/zone.js';
import { placeOfZone } from '../../src/text/typed/zone-places.js';

const NOW = Date.UTC(2027, 0, 4, 12);

function read(text, language = 'en') {
  const zone = parseZone(text, language, NOW);
  return zone.ok ? zone.value : translator(language)(zone.refusal);
}

test.each([
  ['Europe/Kyiv', 'Kiev|Київ|киев|Europe/Kiev|Львів|Харьков|Odessa|EET|Україна|Краматорськ|Kyiv, Ukraine'],
  ['Asia/Kolkata', 'Delhi|Bombay|Calcutta|Нью-Делі|India|Hyderabad, IN'],
  ['Asia/Kathmandu', 'Kathmandu|Katmandu|Катманду'],
  ['Asia/Ho_Chi_Minh', 'Ho Chi Minh|Saigon|Ханой'],
  ['America/New_York', 'EST|edt|new york|US/Eastern|Вашингтон|NYC|Eastern Time'],
  ['America/Sao_Paulo', 'São Paulo|Rio de Janeiro'],
  ['Europe/Berlin', 'CET|München|Мюнхен|Германия'],
  ['Europe/London', 'London|Лондон|BST|Leeds|Birmingham, United Kingdom'],
  ['Europe/Moscow', 'МСК|Санкт-Петербург|St Petersburg|Ярославль'],
  ['Asia/Shanghai', 'Beijing|Пекін'],
  ['UTC', 'GMT|utc|UTC+0|Etc/UTC'],
  ['UTC+2', 'UTC+2|gmt + 2|+2|+0200|UTC+02:00'],
  ['UTC+5:30', '+05:30|+5.5|UTC+530'],
  ['UTC-3:30', 'UTC−3:30'],
  ['UTC+5', 'МСК+2'],
  ['Etc/GMT+2', 'Etc/GMT+2'],
])('%s may be written %s', (zone, texts) => {
  expect(texts.split('|').map((text) => read(text))).toEqual(texts.split('|').map(() => zone));
});

test('every zone is still known by its name and by its city, as in release 0.1.0', () => {
  for (const zone of Intl.supportedValuesOf('timeZone')) {
    const wanted = placeOfZone(zone)?.zone ?? zone;
    const city = zone.replace(/.*\//, '').replaceAll('_', ' ');
    expect([read(zone), read(city.toLowerCase())]).toEqual([wanted, wanted]);
  }
});

test.each([
  ['IST', /India.*Ireland.*Israel|India.*Israel.*Ireland/],
  ['CST', /China.*United States.*Cuba|United States.*China.*Cuba/],
  ['Birmingham', /United Kingdom.*United States/],
  ['USA', /New York.*Denver/],
  ['Russia', /Moscow.*Yekaterinburg/],
])('%s is ambiguous, and the choices are named', (text, choices) => {
  expect(read(text)).toMatch(/more than one time zone/);
  expect(read(text)).toMatch(choices);
});

test.each(['', '?', 'Atlantis', 'UTC+15', '+2:20', '2', '__proto__', 'a'.repeat(6000)])(
  'text %# is no zone',
  (text) => {
    expect(read(text)).toContain('do not know');
  },
);

test.each(LANGUAGES)('a suggestion in %s can be sent back whole', (language) => {
  for (const text of [
    '',
    'ки',
    'IST',
    'Leeds',
    'europe/k',
    'Birmingham',
    'Бірм',
    'Hong Kong',
    'Knox',
    '+5:30',
    'ho chi',
  ]) {
    const found = searchZones(text, language, NOW).slice(0, 6);
    expect(found.length, text).toBeGreaterThan(0);
    for (const { name, value } of found) {
      expect([read(name), read(value)]).toEqual([value, value]);
      if (language !== 'en') expect(name.replace('UTC', '')).not.toMatch(/[a-z]/i);
    }
  }
});
