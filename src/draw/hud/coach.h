/* What the player has done, met and been told. From it hints.c picks the line under the field. */
#ifndef DRAW_HUD_COACH_H
#define DRAW_HUD_COACH_H

#include "draw/hud/room_news.h"
#include "draw/text/words.h"
#include "draw/view.h"
#include "scene/command.h"
#include "scene/event.h"

enum {
	COACH_NEWS_TIME = SECONDS(3)
};

/* The names of the keys that lessons mention. */
struct coach_keys {
	struct words up, down, left, right, fire, special, astern; /* the last may be empty */
	struct words diagonal, brake, confirm;
	struct words calls[CALL_COUNT]; /* may be empty */
};

struct coach {
	struct coach_keys keys;
	bool teaching, watching;
	bool has_steered, has_fired, has_turned_gun;
	bool has_met_others; /* by robbing or helping them */
	int32_t flown;       /* ticks, in a room */
	bool met[UNIT_KIND_COUNT];
	enum unit_kind introducing; /* named on the field while `introduction_left` lasts */
	int32_t introduction_left;  /* ticks */
	struct message news;
	enum weight news_weight; /* in a room */
	int32_t news_left;
	int32_t praise_left;        /* ticks, for a step of the lesson */
	int32_t lit[UPGRADE_COUNT]; /* ticks for which each is marked, having acted */
	int32_t cards_earned;       /* this and the next two are as in the last scene */
	bool was_astern;
	bool chain_was_hunted;
	bool ring; /* something has happened that is worth the bell; the owner clears it */
};

/* Whether whoever is looking also holds the keys. */
static inline bool coach_has_pupil(const struct coach *coach, const struct viewpoint *from)
{
	return !coach->watching && from->scene->mode != MODE_DEMO;
}

/* Lessons are for a person, so not for the demo. */
void coach_start(struct coach *coach, const struct coach_keys *keys, bool teaching);
/* Tells only the news. */
void coach_start_watching(struct coach *coach);
/* Call once for each tick. */
void coach_tick(struct coach *coach, const struct viewpoint *from, const struct command *command);
void coach_tell(struct coach *coach, const char *text, enum ink ink);

/* The most urgent alarm, news or lesson, which may be empty. */
struct message hints_message(const struct coach *coach, const struct viewpoint *from);
/* What the first wave is waiting for, and where. */
void lesson_draw(const struct coach *coach, const struct view *view);
/* Row `y`, and for a long message the one above. The status gives way to the message. */
void bottom_bar_draw(const struct coach *coach, const struct viewpoint *from, struct canvas *canvas,
                     int y, const char *status);
/* Ends where the area does. Upgrades are named if they fit it, and are otherwise marks. Returns the
 * column at which it starts. Nothing, outside a voyage. */
int progress_draw(const struct coach *coach, const struct viewpoint *from, struct canvas *canvas,
                  struct rect area);
/* Names a newly met enemy on the field, where there is room. */
void coach_draw(const struct coach *coach, const struct view *view, struct rect avoid);

#endif
