/* An empty world in which a test sets up only what its rule is about. */
#ifndef TESTS_SANDBOX_H
#define TESTS_SANDBOX_H

#include "core/capture.h"
#include "core/pilot/autopilot.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "test.h"

/* A position in rows from the middle of the world, where the ship and the beacon are. */
#define AT(x, y) ((struct vec){ROWS(120 + (x)), ROWS(80 + (y))})

/* Wave 12 on normal, where raiders fly at their listed speed. The ship is at rest and unguarded.
 * It has no upgrades, the sector is the first, and the shrike has not moulted. */
struct game *sandbox_open(void);
/* The same, with all of several ships there. */
struct game *sandbox_open_for(int32_t players);

/* Draws terrain with its top left at AT(x, y): '#' rock, '$' bumper. A column is half a row. */
void sandbox_draw(struct game *game, int x, int y, const char *map);
/* A wall one cell thick, from the top of the world to the bottom, starting at AT(x, ...). */
void sandbox_wall(struct game *game, int x, enum material material);

/* A unit that has already arrived. */
struct unit *sandbox_add(struct game *game, enum unit_kind kind, struct vec position,
                         angle heading);
/* An awake shrike of size 1. */
struct unit *sandbox_add_shrike(struct game *game, struct vec position);
/* One that keeps still, because it never moves by itself. */
struct unit *sandbox_add_target(struct game *game, struct vec position);

/* These run the game without arrivals or the end of the wave. The command is the first player's. */
void sandbox_command(struct game *game, struct command command);
void sandbox_run(struct game *game, int ticks);

/* Runs until the unit is in this state, and returns the ticks that it took. */
int sandbox_run_until(struct game *game, const struct unit *unit, enum unit_state state);
/* Strings a chain out behind the first ship, which is then flying east from AT(0, 30). */
void sandbox_tow(struct game *game, int links);

/* Moves a real game to the last tick of its wave's tally. No chain may be in tow. */
void sandbox_skip_wave(struct game *game);
/* Starts the wave again in the nth sector, with a full build from the nth upgrade on. Both wrap. */
void sandbox_refit(struct game *game, int nth);
/* The first of a kind; there must be one. */
struct unit *sandbox_find(struct game *game, enum unit_kind kind);

int sandbox_shots(const struct game *game, enum shot_kind kind);
int sandbox_events(const struct game *game, enum event_kind kind);

/* The game as it is now, to one player. Good until the next call. */
struct viewpoint sandbox_view(const struct game *game, int32_t player);
/* A whole tick of a real game, with a pilot for each player. */
void sandbox_autoplay(struct game *game, struct autopilot *pilots);

#endif
