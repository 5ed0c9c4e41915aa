#!/usr/bin/env node
import '../app/memory.js';

// The build joins `run.ts` and its imports into a few files, which load faster and take less memory.
await import(new URL('../../bundle/run.js', import.meta.url).href);
