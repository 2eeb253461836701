#include "settings/bindings.h"

#include <string.h>

/* Quotes among them allow a list of quoted keys. */
#define SEPARATORS " \t,\"'"

static const struct {
	const char *setting, *purpose;
	uint32_t keys[KEYS_PER_ACTION];
	bool optional; /* may have no key, since a settings file can be older than it */
} actions[ACTION_COUNT] = {
	[ACTION_UP] = {"key-up", "steer up", {K_UP, 'w', 'k', '8'}, false},
	[ACTION_DOWN] = {"key-down", "steer down", {K_DOWN, 's', 'j', '2'}, false},
	[ACTION_LEFT] = {"key-left", "steer left", {K_LEFT, 'a', 'h', '4'}, false},
	[ACTION_RIGHT] = {"key-right", "steer right", {K_RIGHT, 'd', 'l', '6'}, false},
	[ACTION_UP_LEFT] = {"key-up-left", "steer up and left", {K_HOME, 'y', '7'}, false},
	[ACTION_UP_RIGHT] = {"key-up-right", "steer up and right", {K_PAGE_UP, 'u', '9'}, false},
	[ACTION_DOWN_LEFT] = {"key-down-left", "steer down and left", {K_END, 'b', '1'}, false},
	[ACTION_DOWN_RIGHT] = {"key-down-right",
                               "steer down and right",
                               {K_PAGE_DOWN, 'n', '3'},
                               false},
	[ACTION_BRAKE] = {"key-brake", "stop, until you steer", {'z', '5', K_CENTRE}, false},
	[ACTION_FIRE] = {"key-fire", "fire", {' '}, false},
	[ACTION_AUTOFIRE] = {"key-autofire", "auto-fire on or off", {'f'}, false},
	[ACTION_ASTERN] = {"key-astern", "gun astern, or back", {'r', 'v', '0'}, true},
	[ACTION_SPECIAL] = {"key-special", "fire the special weapon", {'e', 'x'}, false},
	[ACTION_NEXT_SPECIAL] = {"key-next-special",
                                 "choose the next special",
                                 {'c', K_TAB},
                                 false},
	[ACTION_PAUSE] = {"key-pause", "pause", {'p', K_ESCAPE}, false},
	[ACTION_HELP] = {"key-help", "help", {'?'}, false},
	[ACTION_REPAINT] = {"key-repaint", "repaint the screen", {K_CONTROL('l')}, false},
	[ACTION_QUIT] = {"key-quit", "quit", {'q'}, false},
	[ACTION_CALL_HELP] = {"key-call-help", "call: I need help", {'i'}, true},
	[ACTION_CALL_COMING] = {"key-call-coming", "call: on my way", {'o'}, true},
	[ACTION_CALL_FOLLOW] = {"key-call-follow", "call: follow me", {'g'}, true},
	[ACTION_CALL_THANKS] = {"key-call-thanks", "call: thanks", {'t'}, true},
};

_Static_assert(ACTION_COUNT - ACTION_CALL_HELP == CALL_COUNT - CALL_HELP, "a key for each call");

/* Each replaces the letters above with those in the same places, except that p and q keep their
 * meanings where they are not needed for steering, and a call whose place is taken has a spare. */
static const struct {
	const char *name, *letters;
} layouts[LAYOUT_COUNT] = {
	[LAYOUT_QWERTY] = {"qwerty", "wsadkjhlyubnzfrvexcpqiogt"},
	[LAYOUT_AZERTY] = {"azerty", "zsqdkjhlyubnwfrvexcpaiogt"},
	[LAYOUT_QWERTZ] = {"qwertz", "wsadkjhlzubnyfrvexcpqiogt"},
	[LAYOUT_DVORAK] = {"dvorak", ",oaethdnfgxb;uky.ijpqcrls"},
	[LAYOUT_COLEMAK] = {"colemak", "wrasenhijlbkztvgfxcpquydo"},
};

const char *bindings_setting(int32_t action)
{
	return actions[action].setting;
}

const char *bindings_purpose(enum action action)
{
	return actions[action].purpose;
}

enum call bindings_call(enum action action)
{
	if (action < ACTION_CALL_HELP || action >= ACTION_COUNT)
		return CALL_NONE;
	return (enum call)(CALL_HELP + (action - ACTION_CALL_HELP));
}

enum action bindings_for_call(enum call call)
{
	return call == CALL_NONE ? ACTION_NONE
	                         : (enum action)(ACTION_CALL_HELP + (call - CALL_HELP));
}

const char *bindings_layout_name(int32_t layout)
{
	return layouts[layout].name;
}

static struct binding default_for(enum action action, enum layout layout)
{
	const char *usual = layouts[LAYOUT_QWERTY].letters;
	struct binding binding = {.count = 0};

	for (const uint32_t *key = actions[action].keys; *key != K_NONE; key++) {
		const char *letter = *key >= 'a' && *key <= 'z' ? strchr(usual, (int)*key) : NULL;

		binding.keys[binding.count++] =
			letter ? (uint32_t)layouts[layout].letters[letter - usual] : *key;
	}
	return binding;
}

static bool is_default(const struct bindings *bindings, enum action action, enum layout layout)
{
	const struct binding usual = default_for(action, layout);
	const struct binding *binding = &bindings->of[action];

	return binding->count == usual.count &&
	       memcmp(binding->keys, usual.keys, (size_t)usual.count * sizeof usual.keys[0]) == 0;
}

void bindings_default(struct bindings *bindings)
{
	for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
		bindings->of[action] = default_for(action, LAYOUT_QWERTY);
}

static enum action owner_of(const struct bindings *bindings, uint32_t code)
{
	for (int action = 0; action < ACTION_COUNT; action++)
		for (int i = 0; i < bindings->of[action].count; i++)
			if (bindings->of[action].keys[i] == code)
				return (enum action)action;
	return ACTION_NONE;
}

static void unbind(struct binding *binding, uint32_t code)
{
	int kept = 0;

	for (int i = 0; i < binding->count; i++)
		if (binding->keys[i] != code)
			binding->keys[kept++] = binding->keys[i];
	binding->count = kept;
}

static bool has_combining_accent(const char *name)
{
	while (*name) {
		const uint32_t character = text_next(&name);

		if (character >= 0x300 && character <= 0x36f)
			return true;
	}
	return false;
}

static bool bind_key(struct bindings *bindings, enum action action, const char *name,
                     struct parse_error *error)
{
	struct binding *binding = &bindings->of[action];
	const uint32_t code = key_from_name(name);
	const enum action owner = owner_of(bindings, code);

	if (code == K_NONE && has_combining_accent(name))
		return READER_FAIL(
			error, binding->line,
			"'%.40s' is a letter and a separate accent; type it as one character",
			name);
	if (code == K_NONE)
		return READER_FAIL(error, binding->line, "'%.40s' is not a key that can be bound",
		                   name);
	if (owner == action)
		return true;
	if (owner != ACTION_NONE && bindings->of[owner].line != 0)
		return READER_FAIL(error, binding->line,
		                   "'%s' is bound twice: also to %s on line %d", name,
		                   actions[owner].setting, bindings->of[owner].line);
	if (binding->count == KEYS_PER_ACTION)
		return READER_FAIL(error, binding->line, "%s has more than %d keys",
		                   actions[action].setting, KEYS_PER_ACTION);
	if (owner != ACTION_NONE)
		unbind(&bindings->of[owner], code);
	binding->keys[binding->count++] = code;
	return true;
}

bool bindings_set(struct bindings *bindings, enum action action, const struct entry *entry,
                  struct parse_error *error)
{
	char list[sizeof entry->value];
	char *rest = NULL;

	bindings->of[action] = (struct binding){.chosen = true, .line = entry->line};
	/* A single character is that key, even if it is a separator. */
	if (text_length(entry->value) == 1)
		return bind_key(bindings, action, entry->value, error);
	memcpy(list, entry->value, strlen(entry->value) + 1);
	for (const char *name = strtok_r(list, SEPARATORS, &rest); name;
	     name = strtok_r(NULL, SEPARATORS, &rest))
		if (!bind_key(bindings, action, name, error))
			return false;
	return bindings->of[action].count > 0 ||
	       READER_FAIL(error, entry->line,
	                   "%s has no key (write # as Hash, and ; as Semicolon)", entry->name);
}

static void follow_layout(struct bindings *bindings, enum layout layout)
{
	for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
		if (!bindings->of[action].chosen)
			bindings->of[action].count = 0;
	for (enum action action = ACTION_UP; action < ACTION_COUNT; action++) {
		const struct binding usual = default_for(action, layout);
		struct binding *binding = &bindings->of[action];

		for (int i = 0; i < usual.count && !binding->chosen; i++)
			if (owner_of(bindings, usual.keys[i]) == ACTION_NONE)
				binding->keys[binding->count++] = usual.keys[i];
	}
}

/* The first that needs a key and has none, or ACTION_NONE. */
static enum action keyless(const struct bindings *bindings)
{
	enum action action = ACTION_UP;

	while (action < ACTION_COUNT &&
	       (bindings->of[action].count > 0 || actions[action].optional))
		action++;
	return action;
}

static void release_defaults(struct bindings *bindings, enum layout layout)
{
	for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
		bindings->of[action].chosen &= !is_default(bindings, action, layout);
}

bool bindings_complete(struct bindings *bindings, enum layout layout, struct parse_error *error)
{
	bool printed = true;

	/* A file that began as --print-config lists the usual keys, which must not hold back a
	 * layout that was added to it. */
	for (enum action action = ACTION_UP; action <= ACTION_RIGHT; action++)
		printed &=
			bindings->of[action].chosen && is_default(bindings, action, LAYOUT_QWERTY);
	if (printed)
		release_defaults(bindings, LAYOUT_QWERTY);
	follow_layout(bindings, layout);

	const enum action bare = keyless(bindings);
	if (bare != ACTION_NONE) {
		const uint32_t lost = default_for(bare, layout).keys[0];
		const enum action taker = owner_of(bindings, lost);

		return READER_FAIL(
			error, taker != ACTION_NONE ? bindings->of[taker].line : 0,
			"'%s' is bound twice: %s has it by default, and needs another key",
			key_label(lost).text, actions[bare].setting);
	}
	for (enum action action = ACTION_UP; action < ACTION_COUNT; action++)
		bindings->of[action].line = 0;
	return true;
}

static bool adopt(struct bindings *bindings, const struct bindings *changed,
                  struct parse_error *error)
{
	const enum action bare = keyless(changed);

	if (bare != ACTION_NONE)
		return READER_FAIL(error, 0, "That would leave no key for: %s",
		                   actions[bare].purpose);
	*bindings = *changed;
	return true;
}

static void take_away(struct bindings *bindings, uint32_t code)
{
	const enum action owner = owner_of(bindings, code);

	if (owner == ACTION_NONE)
		return;
	unbind(&bindings->of[owner], code);
	/* A file cannot say "no key", but it can say nothing. */
	bindings->of[owner].chosen = bindings->of[owner].count > 0;
}

bool bindings_add(struct bindings *bindings, enum action action, uint32_t code, enum layout layout,
                  struct parse_error *error)
{
	struct bindings changed = *bindings;
	struct binding *binding = &changed.of[action];

	code = text_fold(code);
	if (key_from_name(key_label(code).text) != code)
		return READER_FAIL(error, 0, "That key cannot be bound");
	take_away(&changed, code);
	memmove(binding->keys + 1, binding->keys, sizeof binding->keys - sizeof code);
	binding->keys[0] = code;
	binding->count += binding->count < KEYS_PER_ACTION;
	binding->chosen = true;
	follow_layout(&changed, layout);
	return adopt(bindings, &changed, error);
}

bool bindings_reset(struct bindings *bindings, enum action action, enum layout layout,
                    struct parse_error *error)
{
	struct bindings changed = *bindings;

	changed.of[action].chosen = false;
	follow_layout(&changed, layout);
	return adopt(bindings, &changed, error);
}

bool bindings_change_layout(struct bindings *bindings, enum layout from, enum layout to,
                            struct parse_error *error)
{
	struct bindings changed = *bindings;

	release_defaults(&changed, from);
	follow_layout(&changed, to);
	return adopt(bindings, &changed, error);
}

enum action bindings_action(const struct bindings *bindings, struct key key)
{
	const enum action action = owner_of(bindings, text_fold(key.code));

	return action != ACTION_NONE ? action : owner_of(bindings, key.latin);
}

struct key_label bindings_first(const struct bindings *bindings, enum action action)
{
	return bindings->of[action].count > 0 ? key_label(bindings->of[action].keys[0])
	                                      : (struct key_label){""};
}

struct key_list bindings_list(const struct bindings *bindings, enum action action)
{
	struct key_list list = {""};

	for (int i = 0; i < bindings->of[action].count; i++)
		text_append(list.text, sizeof list.text, "%s%s", i > 0 ? " " : "",
		            key_label(bindings->of[action].keys[i]).text);
	return list;
}
