// Gloam's simulation for a browser or Node. Each function and field is that of the same name in gloam.h, which says more.
// Units are pixels with y down, degrees clockwise from the right, and ticks of 1/60 s. Colours are 0xRRGGBB.

type ValueOf<T> = T[keyof T];
type FileData = string | ArrayBuffer | ArrayBufferView;

export const Difficulty: Readonly<{Easy: 0, Normal: 1, Lunatic: 2}>;
export type Difficulty = ValueOf<typeof Difficulty>;
export const Side: Readonly<{Hostile: 0, Friendly: 1}>;
export type Side = ValueOf<typeof Side>;
export const Outcome: Readonly<{Playing: 0, Won: 1, Lost: 2, ReplayOver: 3}>;
export type Outcome = ValueOf<typeof Outcome>;
export const ItemKind: Readonly<{Exit: 0, Key: 1, Health: 2, Bonus: 3, Points: 4, Power: 5, Life: 6, Bomb: 7, Star: 8}>;
export type ItemKind = ValueOf<typeof ItemKind>;
export const EventKind: Readonly<{
    Shot: 0, Graze: 1, Hit: 2, Pickup: 3, Door: 4, Switch: 5, Checkpoint: 6, Arrival: 7, Beam: 8, EnemyHit: 9,
    Explosion: 10, OwnShot: 11, Bomb: 12, Cancel: 13, Item: 14, Card: 15, PhaseEnd: 16, Sound: 17,
}>;
export type EventKind = ValueOf<typeof EventKind>;
/** A style from `Sprite` up, less that, is an index into `World.sprites()`. */
export const Style: Readonly<{
    Orb: 0, Ring: 1, Bubble: 2, Star: 3, Rice: 4, Needle: 5, Arrow: 6, Diamond: 7, Flame: 8, Sprite: 9,
}>;
export const FireFlags: Readonly<{Warning: 1, Harmless: 2, Unseen: 4}>;
export const WallFlags: Readonly<{
    Solid: 1, PassesLight: 2, PassesBullets: 4, PassesPlayer: 8, Door: 16, Zone: 32, Hurts: 64, Hidden: 128,
}>;
export const Buttons: Readonly<{Up: 1, Down: 2, Left: 4, Right: 8, Focus: 16, Invulnerable: 32, Fire: 64, Bomb: 128}>;

export const version: string;

/** What any call throws when it fails. After one from `step()`, the world has stopped until it is restored. */
export class GloamError extends Error {}

/** A pattern file, a level or a pack. */
export class GloamFile {
    private constructor();
    static load(data: FileData): GloamFile;
    /** Frees it now, and not whenever it is collected. Its worlds live on. */
    unload(): void;

    readonly name: string;
    /** Of a pattern file, or of a level's first emitter, or else "". */
    readonly mainPattern: string;
    readonly warnings: readonly string[];
    readonly patterns: readonly string[];
    /** Of a pack, in the order of play. */
    readonly levels: readonly GloamFile[];
}

export interface RunOptions {
    /** Normal, if it is left out. */
    difficulty?: Difficulty;
    /** A whole number: 1, if it is left out. */
    seed?: number | bigint;
}

/** A circle of yours, which comes to (x, y) on the next step by a move of (vx, vy). */
export interface Body { x: number; y: number; vx?: number; vy?: number; radius: number }

export interface OwnWall {
    /** Above 0. */
    id: number;
    /** x, y, x, y and so on. With none, the wall is removed. */
    points: ArrayLike<number>;
    /** Of `WallFlags`. */
    flags?: number;
    thickness?: number;
}

/** One run. All that you read of it is yours to keep, but for its bullets. */
export class World {
    private constructor();
    /** Your own world: an empty arena from (0, 0), which knows the patterns of these files. */
    static create(files: readonly GloamFile[], options: RunOptions & {width: number, height: number}): World;
    static playLevel(level: GloamFile, options?: RunOptions): World;
    static playReplay(level: GloamFile, replay: FileData): World;
    /** Frees it now. The collector cannot see how large it is, so do this for any that you make often. */
    destroy(): void;

    step(): void;
    snapshot(): World;
    restore(snapshot: World): void;
    /** Sixteen hexadecimal digits, as `gloam simulate` prints them. */
    hash(): string;

    // Your own world:

    /** Returns the id of the source. It is hostile, and its direction 0, unless you say otherwise. */
    start(pattern: string, options: {
        x: number, y: number, direction?: number, side?: Side, parameters?: Record<string, number>,
    }): number;
    move(source: number, x: number, y: number): void;
    /** Adds to its direction. */
    turn(source: number, degrees: number): void;
    /** With false, it goes on. */
    pause(source: number, isPaused?: boolean): void;
    stop(source: number): void;
    /** Takes away all that came of a source. */
    cancel(source: number): void;
    /** Takes away all hostile fire that is not harmless, as a bomb does. */
    cancelHostile(): void;
    /** `mostHits` is 1 a tick if it is left out, and 0 is invulnerability. */
    setPlayer(player: Body | null, options?: {grazeRadius?: number, mostHits?: number}): void;
    setEnemies(enemies: readonly Body[]): void;
    /** Adds each, in place of any that has its id. */
    setWalls(walls: readonly OwnWall[]): void;
    setSignal(name: string, value: number): void;
    setView(left: number, top: number, width: number, height: number): void;

    // A level:

    /** The `Buttons` that are held from now on, and the direction of the pointer from 0 to 359. */
    setInput(buttons: number, aim?: number): void;
    player(): Player | null;
    enemies(): Enemy[];
    items(): Item[];
    walls(): Wall[];

    // Any world:

    status(): Status;
    /** Hostile, unless you say otherwise. The next call for that side writes over these arrays. */
    bullets(side?: Side): Bullets;
    lasers(side?: Side): Laser[];
    sources(): Source[];
    lights(): Light[];
    /** The outline of all that is seen from a point, as x, y, x, y and so on. */
    visibility(x: number, y: number, reach?: number): Float64Array;
    /** Those of the last step. */
    events(): GameEvent[];
    /** Those that are not 0. */
    signals(): Map<string, number>;
    sprites(): Sprite[];
    sounds(): Sound[];
}

export interface Status {
    tick: number; outcome: Outcome; width: number; height: number;
    viewLeft: number; viewTop: number; viewWidth: number; viewHeight: number;
    ambient: number; floor: number; sign: string; warning: string;
}

/** Draw none whose flags have `FireFlags.Unseen`. */
export interface Bullets {
    count: number;
    x: Float32Array; y: Float32Array; vx: Float32Array; vy: Float32Array; heading: Float32Array; radius: Float32Array;
    color: Uint32Array; style: Uint16Array; flags: Uint8Array;
}

export interface Laser { points: Float64Array; radius: number; color: number; style: number; flags: number }

export interface Source { id: number; x: number; y: number }

export interface Light {
    x: number; y: number; radius: number; direction: number; spread: number; intensity: number; color: number;
    castsShadows: boolean; isFlat: boolean;
}

export interface GameEvent {
    kind: EventKind; count: number; index: number; color: number;
    x: number; y: number; toX: number; toY: number; size: number;
}

export interface Sprite {
    name: string; file: Uint8Array;
    left: number; top: number; width: number; height: number;
    originX: number; originY: number; radius: number; facing: number;
    turns: boolean; isCrisp: boolean; isAdditive: boolean; isTinted: boolean;
}

export interface Sound { name: string; file: Uint8Array; volume: number }

export interface Player {
    x: number; y: number; vx: number; vy: number; facing: number; radius: number; hitRadius: number;
    score: number; graze: number; health: number; fullHealth: number; lives: number; bombs: number; power: number;
    safeTicks: number; hits: number; deaths: number; color: number; sprite: number; keys: string[];
}

export interface Enemy {
    x: number; y: number; vx: number; vy: number; facing: number; radius: number; opacity: number;
    sightRadius: number; sightSpread: number; health: number; fullHealth: number; ticksLeft: number;
    color: number; sprite: number; type: string; phase: string; speaker: string; line: string;
    isBoss: boolean; seesPlayer: boolean;
}

export interface Item { kind: ItemKind; sprite: number; x: number; y: number; radius: number; color: number }

export interface Wall { id: number; points: Float64Array; flags: number; thickness: number; color: number }

export {};
