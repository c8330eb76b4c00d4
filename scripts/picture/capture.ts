/** Plays both games in the real program, on a clock of its own, and keeps a still of the window after each step. */
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { drawMovie, drawRow, type Still } from './svg.ts';
import { EmulatedTerminal } from './terminal.ts';

const SIZE = { columns: 80, rows: 24 };
const PUZZLE = 'E WTRS BSSS E\nBSSH BSRH BTSS E\nBTSH E E E\nE E E WSSH\n';

const TRIED_CELL = '2 2';

class Camera {
  readonly stills: Still[] = [];
  private readonly window: EmulatedTerminal;
  private readonly now = new Date(0);

  constructor(args: string, folder: string) {
    this.window = new EmulatedTerminal(args.split(' '), {
      folder,
      ...SIZE,
      env: { COLORTERM: 'truecolor' },
      now: this.now,
      ticks: () => this.now.getTime(),
    });
  }

  /** Gives the window's text, once it shows what is awaited. */
  press(keys: string, awaited: RegExp): Promise<string> {
    return this.window.press(keys, awaited);
  }

  /** Keeps the window as it is now in sight for so long. */
  async hold(ms: number): Promise<void> {
    this.window.resize(SIZE.columns, SIZE.rows);
    await this.window.press('', /./);
    this.stills.push({ rows: this.window.rows.map(drawRow), ms });
    this.now.setTime(this.now.getTime() + ms);
  }

  async close(): Promise<Still[]> {
    this.window.stdin.end();
    await this.window.ended;
    return this.stills;
  }
}

async function filmShift(folder: string): Promise<Still[]> {
  const camera = new Camera('shift --board XXXXX/X..../XXX.X/X..XX/X.X.X', folder);
  await camera.press('', /your move/);
  await camera.hold(1500);
  const solver = new Camera('shift solve XXXXX/X..../XXX.X/X..XX/X.X.X', folder);
  const moves = (await solver.press('', /\w/)).split(' ');
  for (const [index, move] of moves.entries()) {
    await camera.press(move, new RegExp(`move: ${move}`));
    await camera.hold(500);
    await camera.press('\r', new RegExp(`· ${index + 1} move.*(your move:\\n|What next)`, 's'));
    for (const ms of [35, 35, 35, 500]) await camera.hold(ms);
  }
  await camera.hold(2000);
  return camera.close();
}

async function hintedStep(camera: Camera): Promise<string> {
  const hinted = await camera.press('hint\r', /Hint: /);
  await camera.press('board\r', /^(?!.*Hint: )/s);
  return (/Hint: (?:place at|give) (\d \d|\w{4})/.exec(hinted) as RegExpExecArray)[1];
}

/** Points at a piece, gives it on the board for trying, and tries a reply that leaves few safe pieces. */
async function filmLookAhead(camera: Camera): Promise<void> {
  const piece = await hintedStep(camera);
  await camera.press('guide on\rboard\rtry\r', /Try a piece to give/);
  await camera.hold(1500);
  await camera.press(piece, new RegExp(`: ${piece}\\n`));
  await camera.hold(1800);
  await camera.press('\r', /as the computer at/);
  await camera.press(TRIED_CELL, new RegExp(`: ${TRIED_CELL}\\n`));
  await camera.hold(1800);
  await camera.press('\r', /left to try/);
  await camera.hold(1800);
  await camera.press('game\r', /Pick a piece/);
}

/** The player takes the hint at each turn. The hints themselves are not filmed. */
async function filmQuarto(folder: string): Promise<Still[]> {
  writeFileSync(join(folder, 'input.txt'), PUZZLE);
  const camera = new Camera('quarto --continue --seed picture', folder);
  let text = await camera.press('', /Pick a piece/);
  await filmLookAhead(camera);
  while (!text.includes('What next')) {
    await camera.hold(1100);
    const step = await hintedStep(camera);
    await camera.press(step, new RegExp(`: ${step}\\n`));
    await camera.hold(700);
    text = await camera.press('\r', /(column\)|computer):\n|What next/);
  }
  await camera.hold(3500);
  return camera.close();
}

export async function drawPicture(): Promise<string> {
  const folder = mkdtempSync(join(tmpdir(), 'gridgames-'));
  const stills = [...(await filmShift(folder)), ...(await filmQuarto(folder))];
  rmSync(folder, { recursive: true });
  return drawMovie(stills, SIZE.columns, SIZE.rows);
}
