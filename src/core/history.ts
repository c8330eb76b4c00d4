/**
 * A game is a start plus steps. Undo, saving and review all rest on that, in every game.
 * `states` holds the start, then the state after each step.
 */
export interface History<State, Step> {
  readonly states: readonly State[];
  readonly steps: readonly Step[];
}

export function startAt<State>(start: State): History<State, never> {
  return { states: [start], steps: [] };
}

export function current<State>({ states }: History<State, unknown>): State {
  return states[states.length - 1];
}

export function extend<State, Step, Game extends History<State, Step>>(game: Game, step: Step, state: State): Game {
  return { ...game, states: [...game.states, state], steps: [...game.steps, step] };
}

/** The game as it stood after its first `count` steps. */
export function rewind<Game extends History<unknown, unknown>>(game: Game, count: number): Game {
  return { ...game, states: game.states.slice(0, count + 1), steps: game.steps.slice(0, count) };
}

/** Plays the steps from a start. Undefined if `advance` refuses one. */
export function replay<State, Step>(
  start: State,
  steps: readonly Step[],
  advance: (state: State, step: Step) => State | undefined,
): History<State, Step> | undefined {
  const states = [start];
  for (const step of steps) {
    const next = advance(states[states.length - 1], step);
    if (next === undefined) return undefined;
    states.push(next);
  }
  return { states, steps };
}
