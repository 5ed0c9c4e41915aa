// Model-written: names that the data sets lack. They have not been checked by a native speaker.

/** By zone: `English|Ukrainian|Russian|other names…`, for capitals and large cities. */
export const CITIES: Readonly<Record<string, string>> = {
  'Europe/Kyiv': `Kyiv|Київ|Киев|Kiev; Kharkiv|Харків|Харьков|Kharkov; Odesa|Одеса|Одесса|Odessa;
    Dnipro|Дніпро|Днепр|Dnipropetrovsk|Дніпропетровськ|Днепропетровск; Lviv|Львів|Львов|Lvov; Donetsk|Донецьк|Донецк;
    Zaporizhzhia|Запоріжжя|Запорожье|Zaporizhzhya|Zaporozhye; Kryvyi Rih|Кривий Ріг|Кривой Рог|Kryvyy Rih;
    Mykolaiv|Миколаїв|Николаев|Mykolayiv; Mariupol|Маріуполь|Мариуполь; Luhansk|Луганськ|Луганск;
    Vinnytsia|Вінниця|Винница|Vinnytsya; Kherson|Херсон|Херсон; Poltava|Полтава|Полтава; Chernihiv|Чернігів|Чернигов;
    Cherkasy|Черкаси|Черкассы; Zhytomyr|Житомир|Житомир; Sumy|Суми|Сумы; Rivne|Рівне|Ровно; Lutsk|Луцьк|Луцк;
    Khmelnytskyi|Хмельницький|Хмельницкий|Khmelnytskyy; Chernivtsi|Чернівці|Черновцы; Ternopil|Тернопіль|Тернополь;
    Ivano-Frankivsk|Івано-Франківськ|Ивано-Франковск; Kropyvnytskyi|Кропивницький|Кропивницкий|Kirovohrad;
    Uzhhorod|Ужгород|Ужгород|Uzhgorod; Kremenchuk|Кременчук|Кременчуг; Bila Tserkva|Біла Церква|Белая Церковь`,
  'Europe/Simferopol': 'Sevastopol|Севастополь|Севастополь|Sevastapol',
  'Europe/Moscow': `Saint Petersburg|Санкт-Петербург|Санкт-Петербург|St. Petersburg|Leningrad|Петербург|Питер|СПб|Ленинград;
    Nizhny Novgorod|Нижній Новгород|Нижний Новгород; Kazan|Казань|Казань; Voronezh|Воронеж|Воронеж; Sochi|Сочі|Сочи;
    Rostov-on-Don|Ростов-на-Дону|Ростов-на-Дону|Rostov|Ростов; Krasnodar|Краснодар|Краснодар; Penza|Пенза|Пенза`,
  'Asia/Yekaterinburg':
    'Perm|Перм|Пермь; Chelyabinsk|Челябінськ|Челябинск; Ufa|Уфа|Уфа; Tyumen|Тюмень|Тюмень',
  'Europe/Minsk': 'Gomel|Гомель|Гомель|Homyel',
  'Europe/Warsaw': `Kraków|Краків|Краков|Cracow; Wrocław|Вроцлав|Вроцлав; Gdańsk|Гданськ|Гданьск; Łódź|Лодзь|Лодзь;
    Poznań|Познань|Познань`,
  'Europe/Berlin': `Munich|Мюнхен|Мюнхен|München; Cologne|Кельн|Кёльн|Köln; Hamburg|Гамбург|Гамбург;
    Frankfurt|Франкфурт|Франкфурт; Stuttgart|Штутгарт|Штутгарт; Düsseldorf|Дюссельдорф|Дюссельдорф; Leipzig|Лейпциг|Лейпциг`,
  'Europe/Zurich': 'Bern|Берн|Берн; Geneva|Женева|Женева',
  'Europe/Rome': 'Milan|Мілан|Милан|Milano; Naples|Неаполь|Неаполь|Napoli; Turin|Турин|Турин|Torino',
  'Europe/Madrid': 'Barcelona|Барселона|Барселона; Seville|Севілья|Севилья|Sevilla',
  'Europe/Paris': 'Marseille|Марсель|Марсель; Lyon|Ліон|Лион; Nice|Ніцца|Ницца',
  'Europe/Amsterdam': 'The Hague|Гаага|Гаага',
  'Europe/Belgrade': 'Pristina|Приштина|Приштина',
  'Europe/London':
    'Manchester|Манчестер|Манчестер; Edinburgh|Единбург|Эдинбург; Glasgow|Глазго|Глазго; Birmingham|Бірмінгем|Бирмингем',
  'Europe/Istanbul': 'Ankara|Анкара|Анкара; Antalya|Анталія|Анталья',
  'Asia/Jerusalem': 'Tel Aviv|Тель-Авів|Тель-Авив; Haifa|Хайфа|Хайфа',
  'Asia/Hebron': 'Ramallah|Рамалла|Рамалла',
  'Asia/Dubai': 'Abu Dhabi|Абу-Дабі|Абу-Даби',
  'Asia/Riyadh': 'Mecca|Мекка|Мекка|Makkah',
  'Asia/Qatar': 'Doha|Доха|Доха',
  'Asia/Bahrain': 'Manama|Манама|Манама',
  'Asia/Kuwait': 'Kuwait City|Ель-Кувейт|Эль-Кувейт',
  'Asia/Aden': 'Sanaa|Сана|Сана',
  'Asia/Almaty': 'Astana|Астана|Астана|Nur-Sultan|Нур-Султан; Almaty|Алмати|Алматы|Alma-Ata|Алма-Ата',
  'Asia/Karachi': 'Islamabad|Ісламабад|Исламабад; Lahore|Лахор|Лахор',
  'Asia/Kolkata': `Delhi|Делі|Дели; New Delhi|Нью-Делі|Нью-Дели; Mumbai|Мумбаї|Мумбаи|Bombay|Бомбей;
    Bengaluru|Бенгалуру|Бангалор|Bangalore; Chennai|Ченнаї|Ченнаи|Madras; Kolkata|Колката|Калькутта`,
  'Asia/Colombo': 'Sri Jayawardenepura Kotte|Шрі-Джаяварденепура-Котте|Шри-Джаяварденепура-Котте',
  'Indian/Maldives': 'Malé|Мале|Мале',
  'Asia/Yangon': 'Naypyidaw|Нейп’їдо|Нейпьидо',
  'Asia/Ho_Chi_Minh': 'Ho Chi Minh City|Хошимін|Хошимин|Сайгон; Hanoi|Ханой|Ханой',
  'Asia/Brunei': 'Bandar Seri Begawan|Бандар-Сері-Бегаван|Бандар-Сери-Бегаван',
  'Asia/Makassar': 'Bali|Балі|Бали',
  'Asia/Shanghai': `Beijing|Пекін|Пекин|Peking; Guangzhou|Гуанчжоу|Гуанчжоу|Canton; Shenzhen|Шеньчжень|Шэньчжэнь;
    Shenyang|Шеньян|Шэньян|Shenyeng; Shijiazhuang|Шицзячжуан|Шицзячжуан|Shijianzhuang; Wuhan|Ухань|Ухань`,
  'Asia/Tokyo': 'Osaka|Осака|Осака; Kyoto|Кіото|Киото',
  'Australia/Sydney': 'Canberra|Канберра|Канберра',
  'Pacific/Auckland': 'Wellington|Веллінгтон|Веллингтон',
  'Pacific/Fiji': 'Suva|Сува|Сува',
  'Pacific/Guadalcanal': 'Honiara|Хоніара|Хониара',
  'Pacific/Efate': 'Port Vila|Порт-Віла|Порт-Вила',
  'Pacific/Tongatapu': 'Nukualofa|Нукуалофа|Нукуалофа',
  'Pacific/Pohnpei': 'Palikir|Палікір|Паликир',
  'Pacific/Palau': 'Ngerulmud|Нгерулмуд|Нгерулмуд',
  'Pacific/Nauru': 'Yaren|Ярен|Ярен',
  'Europe/Malta': 'Valletta|Валлетта|Валлетта',
  'Europe/Andorra': 'Andorra la Vella|Андорра-ла-Велья|Андорра-ла-Велья',
  'Africa/Casablanca': 'Rabat|Рабат|Рабат',
  'Africa/Lagos': 'Abuja|Абуджа|Абуджа',
  'Africa/Abidjan': 'Yamoussoukro|Ямусукро|Ямусукро',
  'Africa/Douala': 'Yaoundé|Яунде|Яунде',
  'Africa/Dar_es_Salaam': 'Dodoma|Додома|Додома',
  'Africa/Bujumbura': 'Gitega|Гітега|Гитега',
  'Africa/Blantyre': 'Lilongwe|Лілонгве|Лилонгве',
  'Africa/Johannesburg': 'Pretoria|Преторія|Претория; Cape Town|Кейптаун|Кейптаун',
  'Atlantic/Cape_Verde': 'Praia|Прая|Прая',
  'Indian/Mauritius': 'Port Louis|Порт-Луї|Порт-Луи',
  'Indian/Comoro': 'Moroni|Мороні|Морони',
  'Indian/Mahe': 'Victoria|Вікторія|Виктория',
  'America/New_York': `New York|Нью-Йорк|Нью-Йорк|NYC; Washington|Вашингтон|Вашингтон|Washington, D.C.; Boston|Бостон|Бостон;
    Miami|Маямі|Майами; Philadelphia|Філадельфія|Филадельфия; Atlanta|Атланта|Атланта`,
  'America/Chicago':
    'Houston|Х’юстон|Хьюстон; Dallas|Даллас|Даллас; Austin|Остін|Остин; Birmingham|Бірмінгем|Бирмингем',
  'America/Los_Angeles':
    'San Francisco|Сан-Франциско|Сан-Франциско; Seattle|Сіетл|Сиэтл; Las Vegas|Лас-Вегас|Лас-Вегас',
  'America/Toronto': 'Ottawa|Оттава|Оттава; Montréal|Монреаль|Монреаль',
  'America/Edmonton': 'Calgary|Калгарі|Калгари',
  'America/Sao_Paulo': 'Brasília|Бразиліа|Бразилиа; Rio de Janeiro|Ріо-де-Жанейро|Рио-де-Жанейро|Rio',
  'America/Guayaquil': 'Quito|Кіто|Кито',
  'America/La_Paz': 'Sucre|Сукре|Сукре',
  'America/Guyana': 'Georgetown|Джорджтаун|Джорджтаун',
  'America/Costa_Rica': 'San José|Сан-Хосе|Сан-Хосе',
  'America/El_Salvador': 'San Salvador|Сан-Сальвадор|Сан-Сальвадор',
  'America/Belize': 'Belmopan|Бельмопан|Бельмопан',
  'America/Jamaica': 'Kingston|Кінгстон|Кингстон',
  'America/Barbados': 'Bridgetown|Бриджтаун|Бриджтаун',
  'America/Dominica': 'Roseau|Розо|Розо',
  'America/St_Lucia': 'Castries|Кастрі|Кастри',
  'America/St_Kitts': 'Basseterre|Бастер|Бастер',
  'America/St_Vincent': 'Kingstown|Кінгстаун|Кингстаун',
  'America/Grenada': 'St. George’s|Сент-Джорджес|Сент-Джорджес',
  'America/Antigua': 'Saint John’s|Сент-Джонс|Сент-Джонс',
};

/** Short names that many zones share, with the zones that people mean by them. Several zones make one ambiguous. */
export const SHORT_NAMES: Readonly<Record<string, string>> = {
  'EST EDT ET Eastern EasternTime': 'America/New_York',
  'CDT CT Central CentralTime': 'America/Chicago',
  'MST MDT MT Mountain MountainTime': 'America/Denver',
  'PST PDT PT Pacific PacificTime': 'America/Los_Angeles',
  'CET CEST': 'Europe/Berlin',
  'EET EEST': 'Europe/Kyiv',
  'WET WEST': 'Europe/Lisbon',
  'BST UK England Англія Англия': 'Europe/London',
  'MSK МСК': 'Europe/Moscow',
  'AEST AEDT AET': 'Australia/Sydney',
  'ACST ACDT': 'Australia/Adelaide',
  HST: 'Pacific/Honolulu',
  IST: 'Asia/Kolkata Europe/Dublin Asia/Jerusalem',
  CST: 'America/Chicago Asia/Shanghai America/Havana',
  AST: 'America/Halifax America/Puerto_Rico Asia/Riyadh',
  'US USA США': 'America/New_York America/Chicago America/Denver America/Los_Angeles',
};
