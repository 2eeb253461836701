/* Turns keys into a command for each tick, on terminals that report releases and on those that
 * only repeat the last key held. */
#ifndef UI_WIDGETS_CONTROLS_H
#define UI_WIDGETS_CONTROLS_H

#include "base/clock.h"
#include "scene/command.h"
#include "settings/bindings.h"

enum {
	MOST_HELD_KEYS = 8
};

/* Starts zeroed. */
struct controls {
	struct command next;
	bool autofire;

	/* With releases: the keys that are down, oldest first. */
	struct {
		uint32_t identity;
		enum action action;
	} held[MOST_HELD_KEYS];
	int held_count;
	usec resteer_at; /* when the keys still down take over after a release, or 0 */

	/* Without: enough to tell a chord from a turn, and a repeat from a tap. */
	enum direction last;
	usec last_at;
	bool last_was_repeat;
	enum direction chord;   /* the diagonal made by two keys, while one may still be down */
	enum direction doubted; /* a tap, unless a repeat follows it at once */
	usec confirm_at;        /* when that key last came, or 0 */
	bool confirm_doubted;   /* as above */
};

void controls_key(struct controls *controls, struct key key, enum action action, usec now);
/* The key that takes an option in a choice: Enter, or if that is bound, the first that is not. So
 * no key that is meant for flying ever picks. */
uint32_t controls_confirm_key(const struct bindings *bindings);
/* Give it each press of that key, in a choice or not: one that is held counts only once. */
void controls_confirm(struct controls *controls, struct key key, usec now);
/* Forgets every key that is down, for when their releases may never come. */
void controls_release_all(struct controls *controls);

/* The command for the coming tick; the caller addresses it. */
struct command controls_take(struct controls *controls, usec now);

/* Appends "AUTO-FIRE  ? help" or the like. `controls` is NULL for a game that nobody steers. */
void controls_add_hints(char *status, size_t size, const struct controls *controls,
                        const struct bindings *bindings, bool yet_to_fire);

#endif
