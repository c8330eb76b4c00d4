import { writeFileSync } from 'node:fs';
import { drawPicture } from './capture.ts';

writeFileSync(new URL('../../docs/picture.svg', import.meta.url), await drawPicture());
