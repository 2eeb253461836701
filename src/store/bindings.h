/* Which keys do what. */
#ifndef STORE_BINDINGS_H
#define STORE_BINDINGS_H

#include "base/key.h"
#include "store/reader.h"

enum action {
	ACTION_UP,
	ACTION_DOWN,
	ACTION_LEFT,
	ACTION_RIGHT,
	ACTION_UP_LEFT,
	ACTION_UP_RIGHT,
	ACTION_DOWN_LEFT,
	ACTION_DOWN_RIGHT,
	ACTION_BRAKE,
	ACTION_FIRE,
	ACTION_AUTOFIRE,
	ACTION_ASTERN,
	ACTION_SPECIAL,
	ACTION_NEXT_SPECIAL,
	ACTION_PAUSE,
	ACTION_HELP,
	ACTION_REPAINT,
	ACTION_QUIT,
	ACTION_COUNT,
	ACTION_NONE = ACTION_COUNT
};

enum {
	KEYS_PER_ACTION = 8
};

struct binding {
	uint32_t keys[KEYS_PER_ACTION];
	int count;
	int line; /* of the settings file that set it; 0 for a default */
};

struct bindings {
	struct binding of[ACTION_COUNT];
};

struct key_list {
	char text[KEYS_PER_ACTION * sizeof(struct key_label)];
};

/* The action's setting: "key-fire". */
const char *bindings_setting(int32_t action);
const char *bindings_purpose(enum action action);

void bindings_default(struct bindings *bindings);
/* Replaces an action's keys with an entry's list. A key that another action has only by default
 * moves over. */
bool bindings_set(struct bindings *bindings, enum action action, const struct entry *entry,
                  struct fault *fault);
/* Call after the last bindings_set: fails if moving keys has left an action with none.
 * One that is newer than the settings file may be left so, or that file would become an error. */
bool bindings_complete(const struct bindings *bindings, struct fault *fault);

enum action bindings_action(const struct bindings *bindings, struct key key);
/* The key to name in a hint; empty if there is none. */
struct key_label bindings_first(const struct bindings *bindings, enum action action);
struct key_list bindings_list(const struct bindings *bindings, enum action action);

#endif
