#include "store/bindings.h"

#include <string.h>

/* Quotes among them allow a list of quoted keys. */
#define SEPARATORS " \t,\"'"

static const struct {
	const char *setting, *purpose;
	uint32_t keys[KEYS_PER_ACTION];
	bool optional; /* added after 1.0 */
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
};

const char *bindings_setting(int32_t action)
{
	return actions[action].setting;
}

const char *bindings_purpose(enum action action)
{
	return actions[action].purpose;
}

void bindings_default(struct bindings *bindings)
{
	*bindings = (struct bindings){0};
	for (int action = 0; action < ACTION_COUNT; action++) {
		struct binding *binding = &bindings->of[action];

		memcpy(binding->keys, actions[action].keys, sizeof binding->keys);
		while (binding->count < KEYS_PER_ACTION && binding->keys[binding->count] != K_NONE)
			binding->count++;
	}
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
                     struct fault *fault)
{
	struct binding *binding = &bindings->of[action];
	const uint32_t code = key_from_name(name);
	const enum action owner = owner_of(bindings, code);

	if (code == K_NONE && has_combining_accent(name))
		return READER_FAIL(
			fault, binding->line,
			"'%.40s' is a letter and a separate accent; type it as one character",
			name);
	if (code == K_NONE)
		return READER_FAIL(fault, binding->line, "'%.40s' is not a key that can be bound",
		                   name);
	if (owner == action)
		return true;
	if (owner != ACTION_NONE && bindings->of[owner].line != 0)
		return READER_FAIL(fault, binding->line,
		                   "'%s' is bound twice: also to %s on line %d", name,
		                   actions[owner].setting, bindings->of[owner].line);
	if (binding->count == KEYS_PER_ACTION)
		return READER_FAIL(fault, binding->line, "%s has more than %d keys",
		                   actions[action].setting, KEYS_PER_ACTION);
	if (owner != ACTION_NONE)
		unbind(&bindings->of[owner], code);
	binding->keys[binding->count++] = code;
	return true;
}

bool bindings_set(struct bindings *bindings, enum action action, const struct entry *entry,
                  struct fault *fault)
{
	char list[sizeof entry->value];
	char *rest = NULL;

	bindings->of[action] = (struct binding){.line = entry->line};
	/* A single character is that key, even if it is a separator. */
	if (text_length(entry->value) == 1)
		return bind_key(bindings, action, entry->value, fault);
	memcpy(list, entry->value, strlen(entry->value) + 1);
	for (const char *name = strtok_r(list, SEPARATORS, &rest); name;
	     name = strtok_r(NULL, SEPARATORS, &rest))
		if (!bind_key(bindings, action, name, fault))
			return false;
	return bindings->of[action].count > 0 ||
	       READER_FAIL(fault, entry->line,
	                   "%s has no key (write # as Hash, and ; as Semicolon)", entry->name);
}

bool bindings_complete(const struct bindings *bindings, struct fault *fault)
{
	for (int action = 0; action < ACTION_COUNT; action++) {
		if (bindings->of[action].count > 0 || actions[action].optional)
			continue;
		const uint32_t lost = actions[action].keys[0];
		return READER_FAIL(
			fault, bindings->of[owner_of(bindings, lost)].line,
			"'%s' is bound twice: %s has it by default, and needs another key",
			key_label(lost).text, actions[action].setting);
	}
	return true;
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
