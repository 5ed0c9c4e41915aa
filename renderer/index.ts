// The public exports of `portolan/renderer`. They are separate so that the games load without the canvas.
export { cartagenaPainter } from './cartagena/index.js';
export type { Cast, Scene } from './painter.js';
export { render } from './render.js';
export { voyagePainter } from './voyage/index.js';
