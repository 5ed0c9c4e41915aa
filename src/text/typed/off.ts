const OFF =
  /^(off|none|no|never|disabled?|вимк(нути|нено)?|выкл(ючить|ючено)?|откл(ючить)?|ні|нет|нема|немає)\.?$/iu;

export function isOff(text: string): boolean {
  return OFF.test(text.trim());
}
