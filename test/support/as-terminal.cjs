process.stdin.isTTY = true;
process.stdout.isTTY = true;
Object.assign(process.env, { LANG: 'C.UTF-8', TERM: 'xterm-256color' });
