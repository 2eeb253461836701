/* Which keys do what. */
#ifndef SETTINGS_BINDINGS_H
#define SETTINGS_BINDINGS_H

#include "base/key.h"
#include "base/reader.h"
#include "scene/kinds.h"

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
	ACTION_CALL_HELP, /* these are in the order of enum call */
	ACTION_CALL_COMING,
	ACTION_CALL_FOLLOW,
	ACTION_CALL_THANKS,
	ACTION_COUNT,
	ACTION_NONE = ACTION_COUNT
};

enum layout {
	LAYOUT_QWERTY,
	LAYOUT_AZERTY,
	LAYOUT_QWERTZ,
	LAYOUT_DVORAK,
	LAYOUT_COLEMAK,
	LAYOUT_COUNT
};

enum {
	KEYS_PER_ACTION = 8
};

struct binding {
	uint32_t keys[KEYS_PER_ACTION];
	int count;
	bool chosen; /* by the player, rather than by the layout */
	int line;    /* of the file being read, if that has set it; else 0 */
};

struct bindings {
	struct binding of[ACTION_COUNT];
};

struct key_list {
	char text[KEYS_PER_ACTION * sizeof(struct key_label)];
};

/* The action's setting: "key-fire". */
const char *bindings_setting(int32_t action);
const char *bindings_layout_name(int32_t layout);
const char *bindings_purpose(enum action action);
/* CALL_NONE for any other action, and ACTION_NONE for that. */
enum call bindings_call(enum action action);
enum action bindings_for_call(enum call call);

void bindings_default(struct bindings *bindings);
/* Replaces an action's keys with an entry's list. A key that another action has only by default
 * moves over. */
bool bindings_set(struct bindings *bindings, enum action action, const struct entry *entry,
                  struct parse_error *error);
/* Call after each file's last bindings_set. Gives every action that is not chosen the layout's
 * keys, less those that are taken, and fails if that leaves one with none. An action that is newer
 * than the settings file may be left so, or an old file would become an error. */
bool bindings_complete(struct bindings *bindings, enum layout layout, struct parse_error *error);

/* For the menu. Each fails, and changes nothing, if it would leave an action with no key. */
/* Makes a key the action's first, taking it from any other. */
bool bindings_add(struct bindings *bindings, enum action action, uint32_t code, enum layout layout,
                  struct parse_error *error);
bool bindings_reset(struct bindings *bindings, enum action action, enum layout layout,
                    struct parse_error *error);
/* Keys that were as the old layout has them follow the new one. */
bool bindings_change_layout(struct bindings *bindings, enum layout from, enum layout to,
                            struct parse_error *error);

enum action bindings_action(const struct bindings *bindings, struct key key);
/* The key to name in a hint; empty if there is none. */
struct key_label bindings_first(const struct bindings *bindings, enum action action);
struct key_list bindings_list(const struct bindings *bindings, enum action action);

#endif
