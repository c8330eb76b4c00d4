import { writeFileSync } from 'node:fs';
import { drawPicture } from './capture.ts';

// Readline reads TERM from the process itself, and edits no line under `dumb`.
process.env.TERM = 'xterm';
writeFileSync(new URL('../../docs/picture.svg', import.meta.url), await drawPicture());
