/** `warm-up.cjs DIST live|piped` opens the main menu of the built command, and keeps what that has compiled as its bytecode. */
const { writeFileSync } = require('node:fs');

const [dist, manner] = process.argv.splice(2);
if (manner === 'live') for (const stream of [process.stdin, process.stdout]) stream.isTTY = true;
const { script, bytecode } = require(`${dist}/main.cjs`);
process.on('exit', () => writeFileSync(bytecode, script.createCachedData()));
