#!/usr/bin/env node
/** The built command. V8 does not check all that its bytecode depends on, so only the Node that made it uses it. */
const { existsSync, readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/program.js`;
const manner = process.stdin.isTTY ? 'live' : 'piped';
const bytecode = `${__dirname}/${manner}-${process.version}-${process.platform}-${process.arch}.bytecode`;
const cachedData = existsSync(bytecode) ? readFileSync(bytecode) : undefined;
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
module.exports = { script, bytecode };
script.runInThisContext()(require, filename, __dirname);
