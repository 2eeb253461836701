/* A game as it is watched: its scene, camera, effects and commentary. It reads the game only to
 * capture the scene and the events. */
#ifndef DRAW_STAGE_H
#define DRAW_STAGE_H

#include "core/game.h"
#include "draw/coach.h"
#include "draw/effects.h"

struct stage {
	struct scene scene;
	struct effects effects;
	struct coach coach;
	struct point lead; /* cells by which the camera runs ahead of the ship */
	unsigned scrolls;
	bool calm; /* reduced motion */
};

/* What the screen says besides the scene. */
struct stage_dressing {
	enum detail detail;
	int32_t best;
	enum direction steering; /* a turn that has been asked for but not yet made */
	const char *status;      /* a few words for the bottom right */
	bool banner;             /* announce a new wave */
};

void stage_start(struct stage *stage, const struct game *game, const struct bindings *bindings,
                 bool teaching, bool calm);
/* Call after each game_step. */
void stage_follow(struct stage *stage, const struct game *game, const struct command *command);

/* The whole screen of a game. */
void stage_draw(const struct stage *stage, struct canvas *canvas, struct stage_dressing dressing);
/* The field alone, with the ship `shift` columns right of the middle. */
void stage_draw_scenery(const struct stage *stage, struct canvas *canvas, struct rect area,
                        int shift, enum detail detail);

#endif
