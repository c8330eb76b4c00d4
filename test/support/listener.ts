import { factsOfAllSteps } from '../../src/core/quarto/method/facts.ts';
import { pickOne } from '../../src/core/random.ts';
import { atKeyboard, interact, tempFolder } from './dialogue.ts';

/** A person with words on, who knows only what has been said. */

export const countWords = (text) => text.match(/\S+/g)?.length ?? 0;
export const MORE = 'Press Enter for more: ';
const PROMPT = /[:?.] $/;

export async function withWordsOn(folder = tempFolder()) {
  await atKeyboard('', ['words on'], { folder });
  return folder;
}

/** `type` gives all that follows a line, through any pauses. `stretches` has each part that came without a pause. */
export async function listen(args, folder) {
  const window = interact(args, { folder, hasPerson: true });
  const stretches = [];
  const hear = async () => {
    const text = await Promise.race([window.until(PROMPT), window.ended.then(() => '')]);
    stretches.push(text.replace(/^\n/, ''));
    if (!text.endsWith(MORE)) return text;
    window.type('\n');
    return text.slice(0, -MORE.length) + (await hear());
  };
  return {
    stretches,
    opening: await hear(),
    type(line) {
      window.type(`${line}\n`);
      return hear();
    },
    close() {
      window.stdin.end();
      return window.ended;
    },
  };
}

const CODE = '[BW][TS][SR][HS]';

/** The piece game as a listener keeps it in mind, from the sentences that state a change. */
export class HeardLayout {
  board = Array.from({ length: 4 }, () => Array(4).fill(null));
  piece = null;

  hear(text) {
    for (const line of text.split('\n')) {
      const [, row, cells] = /^Row (\d): (.*)\.$/.exec(line) ?? [];
      if (row) this.board[row] = cells.split('; ').map((cell) => (cell === 'empty' ? null : cell));
      if (line.endsWith('empty again.')) for (const [, y, x] of line.matchAll(/(\d) (\d)/g)) this.board[y][x] = null;
      if (line.endsWith('is unused again.')) this.piece = null;
      const [, placed, y, x] =
        new RegExp(`(?:places? |puts? |placing |^(?=\\w+ is at))(${CODE})(?: is)? at (\\d) (\\d)`).exec(line) ?? [];
      if (placed && !line.startsWith('Next')) {
        this.board[y][x] = placed;
        if (this.piece === placed) this.piece = null;
      }
      this.piece = new RegExp(`(${CODE}) \\([a-z]+,`).exec(line)?.[1] ?? this.piece;
      if (line.startsWith('The unused pieces') && line.includes(this.piece)) this.piece = null;
    }
    if (this.board.flat().includes(this.piece)) this.piece = null;
    return text;
  }
}

export class HeardGrid {
  rows = Array.from({ length: 5 }, () => Array(5).fill(false));

  hear(text) {
    for (const [, kind, letter, cells] of text.matchAll(/^(Row|Column) (\w): (.*)\.$/gm)) {
      const at = 'abcdevwxyz'.indexOf(letter) % 5;
      for (const [index, cell] of cells.split(', ').entries()) {
        this.rows[kind === 'Row' ? at : index][kind === 'Row' ? index : at] = cell === 'star';
      }
    }
    return text;
  }
}

/** A random step that does not end the game at once, if there is one. */
export function quietStep(layout, random) {
  const all = factsOfAllSteps(layout);
  const quiet = all.filter((facts) => facts.isSafe && facts.completes.length === 0);
  return pickOne(quiet.length > 0 ? quiet : all, random).step;
}
