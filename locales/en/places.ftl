# Translations of the names in scripts/zones/names.ts, as `English name = name|other names`, with commas between them.
# `npm run zones` adds them to the time zones' suggestions, with the language's names of countries and zones.
words-places = {""}
