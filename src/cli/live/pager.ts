import type { Exhibit } from '../terminal/screen.ts';
import { isEnter, type Keypress } from './keyboard.ts';

/** Where the player is in text that needs several pages, and in a row of exhibits. */
export class Pager {
  page = 0;
  /** As many as the last frame had. */
  pages = 1;
  private exhibits: readonly Exhibit[] = [];
  private index = 0;

  get exhibit(): Exhibit | undefined {
    return this.exhibits[this.index];
  }

  open(exhibits: readonly Exhibit[] = []): void {
    [this.exhibits, this.index, this.page] = [exhibits, 0, 0];
  }

  /** Gives whether the key was used up. Any other key closes the exhibits, and then does its own work. */
  press(press: Keypress, isPromptEmpty: boolean): boolean {
    const { name = '' } = press.key;
    const isOpen = this.exhibit !== undefined;
    const isBareEnter = isEnter(press) && (isOpen || isPromptEmpty);
    const isForward = isBareEnter || name === 'pagedown' || (isOpen && ['right', 'down', 'space'].includes(name));
    const isBack = name === 'pageup' || (isOpen && ['left', 'up'].includes(name));
    if (isForward && this.page < this.pages - 1) this.page++;
    else if (isBack && this.page > 0) this.page--;
    else if (!isOpen) return name === 'pagedown' || name === 'pageup';
    else if (isBack) this.index = Math.max(0, this.index - 1);
    else if (isForward) [this.index, this.page] = [this.index + 1, 0];
    else this.open();
    return isForward || isBack || name === 'escape';
  }
}
