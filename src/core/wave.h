/* The course of a wave, and how waves grow harder. */
#ifndef CORE_WAVE_H
#define CORE_WAVE_H

#include "core/game.h"
#include "core/tuning.h"

enum {
	SPOTS_ACROSS = 2 * (WAVE_WIDEST_SPREAD / DRIFTER_GRID_STEP) + 1,
};

struct spots {
	struct vec list[SPOTS_ACROSS * SPOTS_ACROSS];
	int32_t count;
};

/* Lays out the field, which depends on the seed, the sector and the number alone, and launches the
 * ships. */
void wave_start(struct game *game, int32_t number);
void wave_bring_shrikes(struct game *game, struct rng *rng);

/* Where the beacon starts. */
static inline struct vec wave_middle(void)
{
	return (struct vec){(WORLD_WIDTH + CELL_WIDTH) / 2, (WORLD_HEIGHT + CELL_HEIGHT) / 2};
}

/* As many as there are vacant spots for, in a field that reaches so much further than usual. */
void wave_add_drifters(struct game *game, int32_t count, fixed further);

/* Call last in each tick of flight: brings arrivals, and ends the wave or the game. */
void wave_step(struct game *game);
void wave_enter(struct wave *wave, enum phase phase);
/* Whether no ship is left to go on with. */
bool wave_all_are_out(struct game *game);

/* Which fight this is, from 1. */
int32_t wave_fights(const struct wave *wave);
/* Whether the wave, as it stands, takes a ship from each player when it ends. */
bool wave_costs_a_ship(const struct wave *wave);
/* Pays it once, however many they are, among the ships in play. */
void wave_share_bonus(struct game *game);

/* The percentage of its listed speed at which an enemy flies in this wave. */
int32_t wave_pace(const struct game *game, enum unit_kind kind);
int32_t wave_difficulty_pace(enum difficulty difficulty);

/* Lists the grid positions round the beacon that are clear of terrain, in random order. */
void wave_shuffle_spots(const struct game *game, fixed spread, struct rng *rng,
                        struct spots *spots);

/* One of the specials that have been introduced by this wave. */
enum shot_kind wave_draw_special(int32_t number, struct rng *rng);

#endif
