/** The time, as the app asks for it. */

import { setTimeout } from 'node:timers/promises';
import type { Clock } from '../app/ui/ports.ts';
import { dayOf } from '../core/progress/days.ts';
import type { Host } from './host.ts';

/** A timer that is set for midnight would be late by however long the machine has slept. */
const LOOK_EVERY_MS = 1000;

export function clockOf(host: Host, ticks: () => number): Clock {
  const utc = (ms?: number): string => new Date(ms ?? host.now()).toISOString();
  let coming: Promise<void> | undefined;
  const waitForMidnight = async (): Promise<void> => {
    const day = dayOf(utc());
    while (dayOf(utc()) === day) await setTimeout(LOOK_EVERY_MS, undefined, { ref: false });
    coming = undefined;
  };
  return {
    isWatched: host.stdin.isTTY === true && host.stdout.isTTY === true,
    ticks,
    utc,
    midnight() {
      coming ??= waitForMidnight();
      return coming;
    },
    local(time) {
      const date = new Date(time);
      const shifted = new Date(date.getTime() - 60_000 * date.getTimezoneOffset());
      return shifted.toISOString().slice(0, 16).replace('T', ' ');
    },
  };
}
