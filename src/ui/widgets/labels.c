#include "ui/widgets/labels.h"

#include "ledger/daily.h"
#include "ui/widgets/controls.h"

static struct words key_for(const struct bindings *bindings, enum action action)
{
	struct words words;

	text_copy_safe(words.text, sizeof words.text, bindings_first(bindings, action).text);
	return words;
}

struct coach_keys labels_coach_keys(const struct bindings *bindings)
{
	struct coach_keys keys = {
		.up = key_for(bindings, ACTION_UP),
		.down = key_for(bindings, ACTION_DOWN),
		.left = key_for(bindings, ACTION_LEFT),
		.right = key_for(bindings, ACTION_RIGHT),
		.fire = key_for(bindings, ACTION_FIRE),
		.special = key_for(bindings, ACTION_SPECIAL),
		.astern = key_for(bindings, ACTION_ASTERN),
		.diagonal = key_for(bindings, ACTION_UP_RIGHT),
		.brake = key_for(bindings, ACTION_BRAKE),
	};

	text_copy_safe(keys.confirm.text, sizeof keys.confirm.text,
	               key_label(controls_confirm_key(bindings)).text);
	for (int call = CALL_HELP; call < CALL_COUNT; call++)
		keys.calls[call] = key_for(bindings, bindings_for_call((enum call)call));
	return keys;
}

struct short_name labels_name(const char *name, int width)
{
	struct short_name cut;

	text_fit(cut.text, sizeof cut.text, name, int_min(text_width(name), width));
	return cut;
}

struct words labels_place(int32_t place)
{
	static const char *const endings[] = {"th", "st", "nd", "rd"};
	const int last = place / 10 % 10 == 1 ? 0 : place % 10;
	struct words words = words_number(place);

	words_add(words.text, sizeof words.text, endings[last < (int)COUNT_OF(endings) ? last : 0]);
	return words;
}

struct words labels_pauses(int32_t pauses)
{
	return pauses == PAUSES_UNKNOWN ? (struct words){""} : words_number(pauses);
}

struct message labels_cause(const struct error *error)
{
	const char *colon = strstr(error->text, ": ");
	const char *start = colon ? colon + 2 : error->text;
	const char *path = strstr(start, " (");
	struct message cause = {.ink = INK_ORANGE};

	text_format(cause.text, sizeof cause.text, "%.*s",
	            (int)(path ? (size_t)(path - start) : strlen(start)), start);
	return cause;
}

struct message labels_deadline(enum mode mode, uint32_t seed, int64_t time)
{
	struct message deadline = {.text = ""};

	if (daily_is_late(mode, seed, time))
		MESSAGE(deadline, INK_ORANGE, "Its day has closed: now practice");
	else if (mode == MODE_DAILY)
		MESSAGE(deadline, INK_PLAIN, "It counts if ended by %02d:00 UTC",
		        DAILY_CLOSING_HOUR);
	return deadline;
}
