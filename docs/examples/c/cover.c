// Cover: fetch coins with the arrow keys, and shelter behind the pillars. Gloam runs the bullets and casts the shadows.
//
//     cc cover.c -o cover $(pkg-config --cflags --libs gloam sdl2)
//     ./cover [pattern.json]
//
// Save the pattern while it runs, and it starts again with the new one.
#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <gloam.h>

#include <stdio.h>

enum { WIDTH = 640, HEIGHT = 480, PILLARS = 3, CORNERS = 20 };

static const GloamPoint turret = {320, 120};
static const SDL_Rect pillars[PILLARS] = {{130, 230, 70, 24}, {285, 320, 70, 24}, {440, 230, 70, 24}};

static GloamWorld* world;
static GloamWorld* previous; // to go back to, if the new pattern fails as it runs
static GloamBody player = {.x = 320, .y = 420, .radius = 3};
static GloamPoint coin = {80, 400};
static int coins;
static int hits;
static char problem[1024];

// The pattern ---------------------------------------------------------------------------------------------------------

static bool addPillar(GloamWorld* fresh, int index)
{
    const SDL_Rect r = pillars[index];
    const GloamPoint corners[] = {{r.x, r.y}, {r.x + r.w, r.y}, {r.x + r.w, r.y + r.h}, {r.x, r.y + r.h}};
    const GloamWall wall = {.id = index + 1, .points = corners, .point_count = 4, .flags = GLOAM_WALL_SOLID};
    return gloam_set_walls(fresh, &wall, 1);
}

static void startPattern(const char* bytes, size_t size)
{
    const GloamFile* file = gloam_load(bytes, size);
    GloamWorld* fresh = file ? gloam_create_world(&file, 1, WIDTH, HEIGHT, GLOAM_NORMAL, 1) : NULL;
    bool works =
        fresh && gloam_start(fresh, GLOAM_HOSTILE, gloam_describe(file)->main_pattern, turret.x, turret.y, 90, NULL, 0);
    for (int i = 0; works && i < PILLARS; ++i)
        works = addPillar(fresh, i);
    SDL_strlcpy(problem, works ? gloam_describe(file)->warnings : gloam_error(), sizeof problem);
    gloam_unload(file);
    if (!works) {
        gloam_destroy(fresh);
        return;
    }
    gloam_destroy(previous);
    previous = world;
    world = fresh;
}

/// It compares the bytes, since two saves can have one date.
static void reloadIfSaved(const char* path)
{
    static char* known;
    size_t size = 0;
    char* bytes = SDL_LoadFile(path, &size);
    if (!bytes)
        SDL_strlcpy(problem, SDL_GetError(), sizeof problem);
    else if (!known || SDL_strcmp(bytes, known) != 0)
        startPattern(bytes, size);
    SDL_free(known);
    known = bytes;
}

// The game ------------------------------------------------------------------------------------------------------------

static bool isInPillar(double x, double y)
{
    const SDL_Rect body = {(int)x - 6, (int)y - 6, 12, 12};
    for (int i = 0; i < PILLARS; ++i) {
        if (SDL_HasIntersection(&body, &pillars[i]))
            return true;
    }
    return false;
}

static void movePlayer(void)
{
    const Uint8* keys = SDL_GetKeyboardState(NULL);
    const double x = SDL_clamp(player.x + 3 * (keys[SDL_SCANCODE_RIGHT] - keys[SDL_SCANCODE_LEFT]), 0, WIDTH);
    const double y = SDL_clamp(player.y + 3 * (keys[SDL_SCANCODE_DOWN] - keys[SDL_SCANCODE_UP]), 0, HEIGHT);
    player.vx = isInPillar(x, player.y) ? 0 : x - player.x;
    player.x += player.vx;
    player.vy = isInPillar(player.x, y) ? 0 : y - player.y;
    player.y += player.vy;
    if (SDL_fabs(player.x - coin.x) < 14 && SDL_fabs(player.y - coin.y) < 14) {
        ++coins;
        coin = (GloamPoint){80 + coins * 290 % 480, coins % 2 ? 180 : 400};
    }
}

static void playTick(void)
{
    movePlayer();
    gloam_set_player(world, &player, 0, 1);
    if (world && !gloam_step(world)) {
        SDL_strlcpy(problem, gloam_error(), sizeof problem);
        gloam_destroy(world);
        world = previous;
        previous = NULL;
        return;
    }
    int32_t count = 0;
    const GloamEvent* events = gloam_events(world, &count);
    for (int i = 0; i < count; ++i)
        hits += events[i].kind == GLOAM_EVENT_HIT;
}

// Drawing -------------------------------------------------------------------------------------------------------------

static void fillFan(SDL_Renderer* screen, GloamPoint centre, const GloamPoint* rim, int count, uint32_t rgb,
                    Uint8 alpha)
{
    const SDL_Color color = {rgb >> 16, rgb >> 8, rgb, alpha};
    for (int i = 0; i < count; ++i) {
        const GloamPoint a = rim[i];
        const GloamPoint b = rim[(i + 1) % count];
        const SDL_Vertex triangle[] = {{.position = {centre.x, centre.y}, .color = color},
                                       {.position = {a.x, a.y}, .color = color},
                                       {.position = {b.x, b.y}, .color = color}};
        SDL_RenderGeometry(screen, NULL, triangle, 3, NULL, 0);
    }
}

static void fillDisc(SDL_Renderer* screen, GloamPoint centre, double radius, uint32_t rgb, uint8_t flags)
{
    if (flags & GLOAM_UNSEEN)
        return;
    GloamPoint rim[CORNERS];
    for (int i = 0; i < CORNERS; ++i) {
        const double angle = 6.2832 * i / CORNERS;
        rim[i] = (GloamPoint){centre.x + radius * SDL_cos(angle), centre.y + radius * SDL_sin(angle)};
    }
    fillFan(screen, centre, rim, CORNERS, rgb, flags & GLOAM_WARNING ? 80 : 255);
}

static void drawLaser(SDL_Renderer* screen, const GloamLaser* laser)
{
    for (int i = 1; i < laser->point_count; ++i) {
        const GloamPoint a = laser->points[i - 1];
        const GloamPoint b = laser->points[i];
        const double across = SDL_atan2(b.x - a.x, a.y - b.y);
        const double dx = SDL_max(laser->radius, 0.5) * SDL_cos(across);
        const double dy = SDL_max(laser->radius, 0.5) * SDL_sin(across);
        const GloamPoint rim[] = {
            {a.x + dx, a.y + dy}, {b.x + dx, b.y + dy}, {b.x - dx, b.y - dy}, {a.x - dx, a.y - dy}};
        fillFan(screen, a, rim, 4, laser->color, laser->flags & GLOAM_WARNING ? 80 : 255);
    }
}

static void draw(SDL_Renderer* screen)
{
    SDL_SetRenderDrawColor(screen, 10, 11, 18, 255);
    SDL_RenderClear(screen);
    int32_t count = 0;
    const GloamPoint* lit = gloam_visibility(world, turret.x, turret.y, 1000, &count);
    fillFan(screen, turret, lit, count, 0x2a2740, 255);
    SDL_SetRenderDrawColor(screen, 130, 138, 165, 255);
    SDL_RenderFillRects(screen, pillars, PILLARS);
    fillDisc(screen, turret, 14, 0xb0487c, 0);
    fillDisc(screen, coin, 8, 0xffd24a, 0);
    fillDisc(screen, (GloamPoint){player.x, player.y}, 6, 0x7dffb0, 0);

    const GloamLaser* lasers = gloam_lasers(world, GLOAM_HOSTILE, &count);
    for (int i = 0; i < count; ++i)
        drawLaser(screen, &lasers[i]);
    const GloamBullets* bullets = gloam_bullets(world, GLOAM_HOSTILE);
    for (int i = 0; i < bullets->count; ++i) {
        const GloamPoint at = {bullets->x[i], bullets->y[i]};
        fillDisc(screen, at, bullets->radius[i], bullets->color[i], bullets->flags[i]);
    }
    SDL_RenderPresent(screen);
}

/// SDL draws no text, so it goes in the title, and to the terminal.
static void showStatus(SDL_Window* window)
{
    char status[sizeof problem + 64];
    SDL_snprintf(status, sizeof status, "Coins %d  Hits %d  %s", coins, hits, problem);
    if (SDL_strcmp(status, SDL_GetWindowTitle(window)) != 0) {
        SDL_SetWindowTitle(window, status);
        puts(status);
        fflush(stdout);
    }
}

int main(int argc, char** argv)
{
    SDL_Window* window = NULL;
    SDL_Renderer* screen = NULL;
    if (SDL_Init(SDL_INIT_VIDEO) != 0 || SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &window, &screen) != 0) {
        fprintf(stderr, "%s\n", SDL_GetError());
        return 1;
    }
    SDL_SetRenderDrawBlendMode(screen, SDL_BLENDMODE_BLEND);
    double due = (double)SDL_GetTicks64(); // milliseconds
    for (unsigned tick = 0; !SDL_QuitRequested(); ++tick) {
        SDL_FlushEvents(SDL_QUIT + 1, SDL_LASTEVENT);
        if (tick % 15 == 0)
            reloadIfSaved(argc > 1 ? argv[1] : "pattern.json");
        playTick();
        draw(screen);
        showStatus(window);
        const double now = (double)SDL_GetTicks64();
        due = SDL_max(due + 1000.0 / 60, now);
        SDL_Delay((Uint32)(due - now));
    }
    gloam_destroy(world);
    gloam_destroy(previous);
    SDL_Quit();
    return 0;
}
