/* A game as it is watched: the camera, effects and commentary that build up from scene to scene. */
#ifndef DRAW_PICTURE_H
#define DRAW_PICTURE_H

#include "draw/field/effects.h"
#include "draw/field/taunts.h"
#include "draw/hud/coach.h"
#include "draw/hud/hud.h"

struct picture {
	struct effects effects;
	struct coach coach;
	struct taunts taunts;
	struct vec ship;   /* where it was in the last scene */
	struct point lead; /* cells by which the camera runs ahead of the ship */
	unsigned scrolls;
	bool calm; /* reduced motion */
};

/* What the screen says besides the scene. */
struct picture_extras {
	enum detail detail;
	enum direction steering; /* a turn that has been asked for but not yet made */
	const char *status;      /* a few words for the bottom right */
	bool covered;            /* leave the field blank */
	bool banner;             /* announce a wave, its tally and a round's end */
	int header; /* rows to leave free at the top in a warm-up, which has no bars there */
	int footer; /* rows to leave free at the bottom */
	const struct body *ghost; /* NULL unless its ship is out */
	struct signs signs;
	const struct roster *roster; /* NULL for a room that is only watched */
	const struct message
		*podium_note;    /* for the panel at a round's end; NULL or empty for none */
	const char *podium_keys; /* a last line for that panel, or NULL */
};

/* A player who has yet to make a rescue is given lessons, unless the game is a demo. */
void picture_start(struct picture *picture, struct viewpoint from, const struct coach_keys *keys,
                   bool calm);
/* For a game that is only watched: no lessons, no introductions and no word of keys. */
void picture_start_watching(struct picture *picture, struct viewpoint from, bool calm);
/* Call for each new scene, with the command that the player gave for it. */
void picture_follow(struct picture *picture, struct viewpoint from, const struct command *command);

/* The whole screen of a game. */
void picture_draw(const struct picture *picture, struct viewpoint from, struct canvas *canvas,
                  struct picture_extras extras);
/* The field alone, with the ship `shift` columns right of the middle. */
void picture_draw_scenery(const struct picture *picture, struct viewpoint from,
                          struct canvas *canvas, struct rect area, int shift, enum detail detail);

#endif
