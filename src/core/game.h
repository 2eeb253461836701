/* A whole game: one struct without pointers, advanced a tick at a time by commands. */
#ifndef CORE_GAME_H
#define CORE_GAME_H

#include "base/rng.h"
#include "core/modes/crew.h"
#include "core/ship/player.h"
#include "core/shots/shot.h"
#include "core/world/grid.h"
#include "scene/command.h"

enum {
	MAX_SHRIKES = 2,
	/* A seed's streams of random numbers. Each wave has that of its own number. */
	STREAM_ROUTE = 2000, /* and one more for each fight */
	STREAM_CARDS = 4000, /* and more for each player and pick */
};

struct wave {
	int32_t number;
	enum wave_kind kind;
	enum field_kind field;
	enum phase phase;
	int32_t ticks; /* in this phase */
	enum hunt hunt;
	int32_t hunt_ticks; /* since the shrikes turned on the ships */
	int32_t drifters;   /* adrift, in tow, rescued or eaten */
	int32_t rescued, eaten;
	int32_t bonus;
	struct vec beacon;
	int32_t armour, full_armour; /* plates on the shrike in this phase of a fight */
	enum lesson lesson;
	uint32_t learnt; /* a bit for each lesson, in whatever order they were done */
	int32_t lesson_ticks;
};

/* All zero for rivals. */
struct voyage {
	enum sector sector;
	enum sector route[VOYAGE_SECTORS];
	int32_t moults; /* of the shrike, and so sectors left behind */
	int32_t credit; /* toward cards; all that there has been */
	int32_t free_cards;
	int32_t saved; /* drifters */
	bool won;
	int32_t final_percent; /* of drifters saved, at the ending */
};

/* Whatever lasts from one tick to the next needs a row in schema.c, to be hashed and saved. */
struct game {
	enum rules rules;
	struct setup setup;
	struct rng rng;
	int32_t ticks;
	int32_t generation; /* the last one given out */
	int32_t eaten;
	int32_t score;     /* a crew's */
	int32_t starts_in; /* ticks until the ships of a round may move */
	int32_t leader;    /* among rivals, or NOBODY */
	int32_t top_score; /* theirs, when the last tick ended */
	struct crew crew;
	struct voyage voyage;
	struct wave wave;
	int32_t shrike_sizes[MAX_SHRIKES]; /* carried between waves */
	struct player players[MAX_PLAYERS];
	int32_t player_count;
	struct terrain terrain;
	struct unit units[MAX_UNITS];
	struct shot shots[MAX_SHOTS];
	int32_t unit_slots, shot_slots; /* all slots from these on are free */

	/* Made afresh in each tick. */
	struct grid grid;
	struct events events;
};

/* One for each player, in order. A player who has sent none has a zeroed one. */
struct commands {
	struct command of[MAX_PLAYERS];
};

/* For 1 to MAX_PLAYERS players. */
void game_start(struct game *game, struct setup setup, int32_t players);
/* A round in the arena, with a seat for each of MAX_PLAYERS. */
void game_start_round(struct game *game, struct setup setup, enum rules rules,
                      const enum seat seats[MAX_PLAYERS]);

/* Advances one tick. A finished game stays as it is. */
void game_step(struct game *game, const struct commands *commands);
/* The same, but it adds to the events that are there. */
void game_advance(struct game *game, const struct commands *commands);

/* The part of a tick in which things move and meet, without the wave's arrivals and endings. */
void game_fly(struct game *game, const struct commands *commands);

/* By number, which must not be NOBODY. */
static inline struct player *game_player(struct game *game, int32_t number)
{
	return &game->players[number - 1];
}

/* A full list drops the event. */
void game_report(struct game *game, struct event event);

/* A number that no unit or shot now in the game has. */
int32_t game_next_generation(struct game *game);

#endif
