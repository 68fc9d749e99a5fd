// Gloam's simulation as a library: bullet patterns, walls and light, in a game of your own.
//
// There are two handles. A GloamFile is a pattern, a level or a pack that you have loaded. A GloamWorld is one run,
// which you step sixty times a second and then read. It is of one of two kinds:
//
//   - your own world has your player, enemies and walls, and Gloam runs patterns in it;
//   - a level is played whole, by Gloam's rules, and you give it only the buttons.
//
//     const GloamFile* file = gloam_load(bytes, size);
//     GloamWorld* world = gloam_create_world(&file, 1, 640, 480, GLOAM_NORMAL, 1);
//     gloam_start(world, GLOAM_HOSTILE, gloam_describe(file)->main_pattern, 320, 100, 90, NULL, 0);
//     while (gloam_step(world)) {
//         const GloamBullets* bullets = gloam_bullets(world, GLOAM_HOSTILE);
//         for (int i = 0; i < bullets->count; ++i)
//             if (!(bullets->flags[i] & GLOAM_UNSEEN))
//                 draw_circle(bullets->x[i], bullets->y[i], bullets->radius[i], bullets->color[i]);
//     }
//     puts(gloam_error());
//
// Units       Pixels, with x to the right and y down. Degrees, clockwise from the right, so 90 is down. Ticks of
//             1/60 s. Colours are 0xRRGGBB. Text is UTF-8 and ends in a zero; none that you are given is NULL.
// Errors      A call that fails returns false, 0, NULL or an empty array, and gloam_error() says why. If its arguments
//             were refused, it has changed nothing. If it failed part of the way, as when a script runs away or memory
//             runs out, the world has stopped: calls on it give that error until you restore or destroy it.
// Ownership   Gloam copies all that you pass, and keeps no pointer of yours but a task system's. You free only files
//             and worlds, in any order.
// Lifetime    What you read of a world is good until you change that world, or read the same thing of it again.
// Threads     Gloam starts none. Any number may use one file at once. A world is for one thread at a time, even to
//             read, and different worlds need no lock between them.
// Exactness   The same files and calls give the same bits on every machine, as long as the thread has C's default
//             floating-point modes. Linking a program with -ffast-math changes those.
//
// Gloam opens no file, draws nothing and never ends your program. This header is C99, and without its preprocessor's
// lines it is what LuaJIT's ffi.cdef() takes.
#ifndef GLOAM_H
#define GLOAM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct GloamFile GloamFile;
typedef struct GloamWorld GloamWorld;

typedef struct GloamPoint {
    double x, y;
} GloamPoint;

/// A parameter or a signal.
typedef struct GloamValue {
    const char* name;
    double value;
} GloamValue;

enum GloamDifficulty { GLOAM_EASY, GLOAM_NORMAL, GLOAM_LUNATIC };

/// Hostile fire aims at the player and hits them. Friendly fire is the player's: it aims at the enemy that is nearest
/// to them, and strikes any.
enum GloamSide { GLOAM_HOSTILE, GLOAM_FRIENDLY };

/// Such as "0.1.0".
const char* gloam_version(void);

/// Why this thread's last call failed, in English, or "" if it did not. Freeing a handle leaves it as it is.
const char* gloam_error(void);

// Files ---------------------------------------------------------------------------------------------------------------

/// Reads a pattern file, a level or a pack, as this or any earlier Gloam saved it. A picture that is part of the rules,
/// as that of an `image` shot is, must be a PNG of up to 8 bits a channel: decoders differ over any other.
const GloamFile* gloam_load(const void* bytes, size_t size);

/// The worlds that were made from it live on. It takes NULL too.
void gloam_unload(const GloamFile* file);

typedef struct GloamContents {
    const char* name;         // a pack's title, or the name of the level or the pattern
    const char* main_pattern; // of a pattern file, or of a level's first emitter, or else ""
    const char* warnings;     // a line for each thing that was not understood, such as a misspelt key
    const char* const* patterns;
    const GloamFile* const* levels; // of a pack, in the order of play. They go with it, so do not unload them
    int32_t pattern_count;
    int32_t level_count;
} GloamContents;

/// It is good for as long as the file is loaded.
const GloamContents* gloam_describe(const GloamFile* file);

// Any world -----------------------------------------------------------------------------------------------------------

/// Plays one tick. It fails if a script runs away, or if the tick is more than about half a second's work. That is
/// counted and not timed, so a tick that fails does so on every machine.
bool gloam_step(GloamWorld* world);

/// It takes NULL too.
void gloam_destroy(GloamWorld* world);

/// A new world that is just as this one is: keep it to go back to, or step it too. They share walls and patterns.
GloamWorld* gloam_snapshot(const GloamWorld* world);

/// Makes `world` just as `snapshot` is, even if it had stopped. It reuses its memory, so for rollback keep a ring of
/// worlds, and save into them with this too. The ids of sources that were started since will be given out again.
bool gloam_restore(GloamWorld* world, const GloamWorld* snapshot);

/// Tells when two runs have come apart. For a level it is what `gloam simulate` prints.
uint64_t gloam_hash(const GloamWorld* world);

typedef void GloamTask(int32_t index, void* job);
/// Calls `task(index, job)` once for each index below `count`, on any threads, and returns on its own when all are
/// done. It must not throw or jump out while a task may still run, since `job` goes with it.
typedef void GloamTaskSystem(GloamTask* task, int32_t count, void* job, void* user);

/// Lets gloam_step() spread tens of thousands of bullets over your threads, with the same results. NULL ends that.
/// A new snapshot has it too, and gloam_restore() leaves it alone.
bool gloam_set_task_system(GloamWorld* world, GloamTaskSystem* run, void* user);

// Your own world ------------------------------------------------------------------------------------------------------

/// An empty arena from (0, 0) to (width, height), up to 65,536 a side, that knows the patterns of all these pattern
/// files and levels. Two of them may not give one name to different things. Bullets go once they are 64 pixels outside
/// it and heading away. `seed` settles every random number.
GloamWorld* gloam_create_world(const GloamFile* const* files, int32_t file_count, double width, double height,
                               int32_t difficulty, uint64_t seed);

/// Starts a pattern, which first runs on the next step, and returns the id of this source of fire. `direction` is what
/// steps that aim by `self` go by. `parameters` take the place of the pattern's own values, for good: what is to change
/// while it runs should be a signal. Those that you leave out are as the pattern's first emitter has them, in a level.
int32_t gloam_start(GloamWorld* world, int32_t side, const char* pattern, double x, double y, double direction,
                    const GloamValue* parameters, int32_t parameter_count);

// These five take the id of a source that has ended, too.

/// Any way that its own steps have taken it is added to this place. Its beams and attached bullets follow.
bool gloam_move(GloamWorld* world, int32_t source, double x, double y);
/// Adds to its direction.
bool gloam_turn(GloamWorld* world, int32_t source, double degrees);
/// A paused source serves out its waits, and takes no further step. So tapping a button fires no faster than holding
/// it.
bool gloam_pause(GloamWorld* world, int32_t source, bool is_paused);
/// Its bullets fly on, unless they are attached to it.
bool gloam_stop(GloamWorld* world, int32_t source);
/// Takes away all that came of `source`, or with 0 all hostile fire that is not harmless. The next step's events say
/// where it was.
bool gloam_cancel(GloamWorld* world, int32_t source);

/// A circle of yours, which comes to (x, y) on the next step by a move of (vx, vy). It is tested along that move, so
/// no speed skips a hit. After that step it stands still until you set it again.
typedef struct GloamBody {
    double x, y;
    double vx, vy;
    double radius;
} GloamBody;

/// Up to `most_hits` bullets hit the player on a tick, and go; the rest fly on, so 0 is invulnerability. A laser stays,
/// and hits on every tick. A bullet that ends a tick within `graze_radius` grazes, once. With NULL, as at first, fire
/// aims at the arena's middle and hits nothing.
bool gloam_set_player(GloamWorld* world, const GloamBody* player, double graze_radius, int32_t most_hits);

/// Replaces all that friendly fire strikes. A bullet goes as it strikes, and a laser strikes on every fourth tick.
bool gloam_set_enemies(GloamWorld* world, const GloamBody* enemies, int32_t count);

enum GloamWallFlags {
    GLOAM_WALL_SOLID = 1, // a closed outline, solid inside. Otherwise it is a chain of segments
    GLOAM_WALL_PASSES_LIGHT = 2,
    GLOAM_WALL_PASSES_BULLETS = 4,
    // Only a level's have these:
    GLOAM_WALL_PASSES_PLAYER = 8,
    GLOAM_WALL_DOOR = 16,
    GLOAM_WALL_ZONE = 32, // an area that blocks nothing, such as a switch or lava
    GLOAM_WALL_HURTS = 64,
    GLOAM_WALL_HIDDEN = 128 // it is not to be drawn
};

typedef struct GloamWall {
    int32_t id; // above 0
    const GloamPoint* points;
    int32_t point_count;
    uint32_t flags;
    double thickness; // of a chain, up to 1,000. At 0 it is a line, which no bullet is fast enough to pass
    uint32_t color;   // only a level's have one
} GloamWall;

/// Adds each wall, in place of any that has its id. One with no points is removed. The work follows the size of the
/// change, so make one call for a batch. A changed wall is at once in its new place, and pushes no bullet on the way.
bool gloam_set_walls(GloamWorld* world, const GloamWall* walls, int32_t count);

/// Any expression can read a signal by its name, and a `signal` step can set it. All are 0 at first.
bool gloam_set_signal(GloamWorld* world, const char* name, double value);

/// What the player sees, which is the whole arena at first. `outside` shots start beyond it, and friendly fire goes
/// there.
bool gloam_set_view(GloamWorld* world, double left, double top, double width, double height);

// A level -------------------------------------------------------------------------------------------------------------

/// Takes a level, one of a pack's, or a pattern file, which gets a small arena in which to outlast the pattern.
GloamWorld* gloam_play_level(const GloamFile* level, int32_t difficulty, uint64_t seed);

/// The same with the input, difficulty, seed and rules of a replay file. A step fails if it stops matching its
/// recording.
GloamWorld* gloam_play_replay(const GloamFile* level, const void* bytes, size_t size);

enum GloamButtons {
    GLOAM_UP = 1,
    GLOAM_DOWN = 2,
    GLOAM_LEFT = 4,
    GLOAM_RIGHT = 8,
    GLOAM_FOCUS = 16,
    GLOAM_INVULNERABLE = 32,
    GLOAM_FIRE = 64,
    GLOAM_BOMB = 128
};

/// What is held from now on. `aim` is the direction from the player to the pointer, from 0 to 359, or -1 for none.
bool gloam_set_input(GloamWorld* world, uint32_t buttons, int32_t aim);

// Reading any world ---------------------------------------------------------------------------------------------------
//
// A function that takes `count` returns an array, and puts its length there.

enum GloamOutcome { GLOAM_PLAYING, GLOAM_WON, GLOAM_LOST, GLOAM_REPLAY_OVER };

typedef struct GloamStatus {
    int32_t tick; // how many have been played
    int32_t outcome;
    double width, height;
    double view_left, view_top, view_width, view_height;
    uint32_t ambient, floor; // the colours of a level
    const char* sign;        // the text of a zone that the player is in
    const char* warning;     // such as that shots were dropped at the limit of a million bullets
} GloamStatus;

const GloamStatus* gloam_status(GloamWorld* world);

/// Whatever its style, a bullet hits as a circle. From the star on, each points along its heading.
enum GloamStyle {
    GLOAM_ORB,
    GLOAM_RING,
    GLOAM_BUBBLE,
    GLOAM_STAR,
    GLOAM_RICE,
    GLOAM_NEEDLE,
    GLOAM_ARROW,
    GLOAM_DIAMOND,
    GLOAM_FLAME,
    GLOAM_SPRITE // and above: less this, it is an index into gloam_sprites()
};

enum GloamFireFlags {
    GLOAM_WARNING = 1,  // it does no harm yet: draw it faint
    GLOAM_HARMLESS = 2, // it never does
    GLOAM_UNSEEN = 4    // do not draw it: it carries other bullets, or leads a laser
};

/// An array for each field, oldest bullet first, fit for an instanced draw. Indexes change as bullets go.
typedef struct GloamBullets {
    int32_t count;
    const float* x;
    const float* y;
    const float* vx; // the move of the last tick, to draw between ticks by
    const float* vy;
    const float* heading;
    const float* radius;
    const uint32_t* color;
    const uint16_t* style;
    const uint8_t* flags;
} GloamBullets;

const GloamBullets* gloam_bullets(GloamWorld* world, int32_t side);

typedef struct GloamLaser {
    const GloamPoint* points; // along its centre, from its tail
    int32_t point_count;
    double radius; // half its width now
    uint32_t color;
    uint16_t style;
    uint8_t flags;
} GloamLaser;

const GloamLaser* gloam_lasers(GloamWorld* world, int32_t side, int32_t* count);

typedef struct GloamSource {
    int32_t id;
    double x, y;
} GloamSource;

/// Yours that still run, or a level's emitters.
const GloamSource* gloam_sources(GloamWorld* world, int32_t* count);

typedef struct GloamLight {
    double x, y, radius;
    double direction, spread; // of its cone; the spread is the whole angle, and 360 all round
    double intensity;
    uint32_t color;
    bool casts_shadows; // if so, it lights only its gloam_visibility()
    bool is_flat;       // if not, it fades as 1 - smoothstep(distance / radius)
} GloamLight;

/// A level's lights, and rows of those that stand for the glow of lasers.
const GloamLight* gloam_lights(GloamWorld* world, int32_t* count);

/// The outline of all that is seen from a point within `reach`, clockwise. Draw it as a fan of triangles from that
/// point. It is empty inside a solid or outside the arena. `reach` may be infinite.
const GloamPoint* gloam_visibility(GloamWorld* world, double x, double y, double reach, int32_t* count);

enum GloamEventKind {
    GLOAM_EVENT_SHOT, // one for all the hostile shots of a tick that have no sound of their own
    GLOAM_EVENT_GRAZE,
    GLOAM_EVENT_HIT,
    GLOAM_EVENT_PICKUP,
    GLOAM_EVENT_DOOR,
    GLOAM_EVENT_SWITCH,
    GLOAM_EVENT_CHECKPOINT,
    GLOAM_EVENT_ARRIVAL, // the player was teleported, or came back, to (to_x, to_y)
    GLOAM_EVENT_BEAM,    // the automatic one, as far as (to_x, to_y)
    GLOAM_EVENT_ENEMY_HIT,
    GLOAM_EVENT_EXPLOSION,
    GLOAM_EVENT_OWN_SHOT, // as GLOAM_EVENT_SHOT, of friendly fire
    GLOAM_EVENT_BOMB,
    GLOAM_EVENT_CANCEL, // one for each bullet
    GLOAM_EVENT_ITEM,
    GLOAM_EVENT_CARD,      // a phase with a name began
    GLOAM_EVENT_PHASE_END, // `size` is the bonus that was won
    GLOAM_EVENT_SOUND
};

/// Your own world has shots, grazes, hits, cancels and sounds. Shots and sounds have no place.
typedef struct GloamEvent {
    int32_t kind;
    int32_t count; // in your own world, how many shots, grazes or hits it stands for; otherwise 1
    /// Which of gloam_sounds(). In your own world also which of your enemies was hit, and for a cancel 1 if the pattern
    /// asks for an item in the bullet's place.
    int32_t index;
    uint32_t color;
    double x, y, to_x, to_y;
    double size; // the width of what was hit, taken or blown up
} GloamEvent;

/// Those of the last step.
const GloamEvent* gloam_events(GloamWorld* world, int32_t* count);

/// Those that are not 0.
const GloamValue* gloam_signals(GloamWorld* world, int32_t* count);

typedef struct GloamSprite {
    const char* name;
    const void* file; // a PNG, JPEG, WebP or other picture, for you to decode
    int32_t file_size;
    int32_t left, top, width, height; // of the frame that shows on this tick
    double origin_x, origin_y;        // the point of the frame that goes at its wearer's place
    double radius;                    // scale it so that this becomes its wearer's
    double facing;                    // the way that the picture points, if it turns
    bool turns, is_crisp, is_additive, is_tinted;
} GloamSprite;

/// The designer's own pictures. Their order and files stay the same through a run.
const GloamSprite* gloam_sprites(GloamWorld* world, int32_t* count);

typedef struct GloamSound {
    const char* name;
    const void* file; // WAV, Ogg or MP3
    int32_t file_size;
    double volume;
} GloamSound;

/// Likewise.
const GloamSound* gloam_sounds(GloamWorld* world, int32_t* count);

// Reading a level -----------------------------------------------------------------------------------------------------
//
// In your own world these are empty. A `sprite` is an index into gloam_sprites(), or -1.

typedef struct GloamPlayer {
    double x, y, vx, vy, facing;
    double radius, hit_radius;
    int64_t score, graze;
    int32_t health, full_health;
    int32_t lives; // left, or -1 for no limit
    int32_t bombs, power;
    int32_t safe_ticks; // of invulnerability after a hit or a bomb
    int32_t hits, deaths;
    uint32_t color;
    int32_t sprite;
    const char* const* keys;
    int32_t key_count;
} GloamPlayer;

/// NULL if there is none.
const GloamPlayer* gloam_player(GloamWorld* world);

typedef struct GloamEnemy {
    double x, y, vx, vy, facing;
    double radius, opacity;
    double sight_radius, sight_spread; // of a guard, and else 0
    int32_t health, full_health;       // as its bar shows them
    int32_t ticks_left;                // of its phase, or -1 for no limit
    uint32_t color;
    int32_t sprite;
    const char* type;
    const char* phase;   // the name of its spell card
    const char* speaker; // of the line of dialogue that is showing
    const char* line;
    bool is_boss, sees_player;
} GloamEnemy;

const GloamEnemy* gloam_enemies(GloamWorld* world, int32_t* count);

enum GloamItemKind {
    GLOAM_ITEM_EXIT,
    GLOAM_ITEM_KEY,
    GLOAM_ITEM_HEALTH,
    GLOAM_ITEM_BONUS,
    // These fall down the screen, and have no size or look of their own:
    GLOAM_ITEM_POINTS,
    GLOAM_ITEM_POWER,
    GLOAM_ITEM_LIFE,
    GLOAM_ITEM_BOMB,
    GLOAM_ITEM_STAR
};

typedef struct GloamItem {
    int32_t kind;
    int32_t sprite;
    double x, y, radius;
    uint32_t color;
} GloamItem;

const GloamItem* gloam_items(GloamWorld* world, int32_t* count);

/// The zones, solids, walls and shut doors that are present, where they are now, from the bottom up.
const GloamWall* gloam_walls(GloamWorld* world, int32_t* count);

#ifdef __cplusplus
}
#endif

#endif
