// The public surface of `portolan/renderer`, apart so that the engines load without the canvas.
export { cartagenaPainter } from './cartagena/index.js';
export type { Cast, Scene } from './painter.js';
export { render } from './render.js';
export { voyagePainter } from './voyage/index.js';
