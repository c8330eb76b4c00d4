#!/usr/bin/env node
/** The built command. A Node that did not make the bytecode passes it over, and only starts a little later. */
const { readFileSync } = require('node:fs');
const { Script } = require('node:vm');

const filename = `${__dirname}/program.js`;
const cachedData = readFileSync(`${__dirname}/program.bytecode`);
const script = new Script(readFileSync(filename, 'utf8'), { filename, cachedData });
module.exports = script;
script.runInThisContext()(require, filename, __dirname);
