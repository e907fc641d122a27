// Short names for the server's types. schema.d.ts is generated from its OpenAPI description.
import type { components } from './schema';

export type Schemas = components['schemas'];

export type Problem = Schemas['Problem'];
export type Options = Schemas['Options'];
export type NewGame = Schemas['NewGame'];
export type NewPlayer = Schemas['NewPlayer'];
export type Created = Schemas['Created'];
export type Summary = Schemas['Summary'];
export type Feat = NonNullable<Summary['feats']>[number][number];
export type Deal = Schemas['Deal'];

export type ScenarioTitle = Schemas['ScenarioTitle'];
export type Briefing = Schemas['Briefing'];
export type ScenarioFace = Schemas['ScenarioFace'];
export type ConditionView = Schemas['ConditionView'];

export type Table = Schemas['Table'];
export type SeatInfo = Schemas['SeatInfo'];
export type Takeback = Schemas['Takeback'];
export type OnlineSeat = Schemas['OnlineSeat'];
export type Message = Schemas['Message'];
export type Moment = Schemas['Moment'];

export type View = Schemas['View'];
export type PlayerView = Schemas['PlayerView'];
export type TileView = Schemas['TileView'];
export type FarmView = Schemas['FarmView'];
export type DiscView = Schemas['DiscView'];
export type ResultView = Schemas['ResultView'];

export type Prompt = NonNullable<View['prompt']>;
/** The prompt of one step: `PromptAt<'muster'>`. */
export type PromptAt<Step extends Prompt['step']> = Having<Prompt, 'step', Step>;

export type LogEntry = Schemas['LogEntry'];
export type GameEvent = LogEntry['event'];
/** The event of one type: `EventOf<'stepped'>`. */
export type EventOf<Type extends GameEvent['type']> = Having<GameEvent, 'type', Type>;

/** The seats whose players have the game in sight, and how many others do. */
export interface Attendance {
  seats: number[];
  spectators: number;
}

export type LiveMessage =
  | { type: 'table'; table: Table }
  | ({ type: 'presence' } & Attendance)
  | { type: 'chat'; messages: Message[] }
  | { type: 'beat' }
  | { type: 'error'; error: Problem };

// Not `Extract`, which misses a member whose key may take several values.
type Having<Union, Key extends keyof Union, Value> = Union extends unknown
  ? [Value & Union[Key]] extends [never]
    ? never
    : Union
  : never;
