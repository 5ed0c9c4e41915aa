// pngjs ships no types. This is the part of it that the picture benchmark reaches.
declare module 'pngjs' {
  export const PNG: { sync: { read(file: Buffer): { width: number; height: number; data: Buffer } } };
}
