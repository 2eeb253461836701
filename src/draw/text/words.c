#include "draw/text/words.h"

#include <string.h>

#include "base/text.h"
#include "base/ticks.h"

struct words words_number(int32_t number)
{
	struct words words;
	char *end = words.text + sizeof words.text;
	char *start = end;

	/* Backward, since that is how digits come. The HUD makes printf's cost felt. */
	*--start = '\0';
	for (int digits = 0; digits == 0 || number > 0; digits++, number /= 10) {
		if (digits > 0 && digits % 3 == 0)
			*--start = ',';
		*--start = (char)('0' + number % 10);
	}
	memmove(words.text, start, (size_t)(end - start));
	return words;
}

struct words words_rough_number(int32_t number)
{
	const int32_t unit = number < 1000000 ? 1000 : 1000000;
	const char *suffix = unit == 1000 ? "k" : "M";
	struct words words;

	if (number < 1000)
		return words_number(number);
	if (number < 100 * unit)
		text_format(words.text, sizeof words.text, "%d.%d%s", number / unit,
		            number % unit / (unit / 10), suffix);
	else
		text_format(words.text, sizeof words.text, "%d%s", number / unit, suffix);
	return words;
}

int words_seconds(int32_t ticks)
{
	return (ticks + TICKS_PER_SECOND - 1) / TICKS_PER_SECOND;
}

struct words words_time(int32_t ticks)
{
	const int32_t seconds = ticks / TICKS_PER_SECOND;
	const int32_t minutes = seconds / 60;
	struct words words;

	if (minutes < 60)
		text_format(words.text, sizeof words.text, "%d:%02d", minutes, seconds % 60);
	else
		text_format(words.text, sizeof words.text, "%d:%02d:%02d", minutes / 60,
		            minutes % 60, seconds % 60);
	return words;
}

struct words words_shout(const char *name)
{
	struct words words;

	text_copy_safe(words.text, sizeof words.text, name);
	for (char *letter = words.text; *letter; letter++)
		if (*letter >= 'a' && *letter <= 'z')
			*letter = (char)(*letter - 'a' + 'A');
	return words;
}

void words_add(char *to, size_t size, const char *text)
{
	const size_t used = strlen(to);

	text_copy_safe(to + used, size - used, text);
}

const char *words_call(enum call call)
{
	static const char *const calls[CALL_COUNT] = {[CALL_NONE] = "",
	                                              [CALL_HELP] = "Help!",
	                                              [CALL_COMING] = "On my way",
	                                              [CALL_FOLLOW] = "Follow me",
	                                              [CALL_THANKS] = "Thanks"};

	return calls[call];
}

const char *words_boss(enum boss boss)
{
	static const char *const names[BOSS_COUNT] = {[BOSS_BUTCHER] = "THE BUTCHER",
	                                              [BOSS_THORN_QUEEN] = "THE THORN QUEEN",
	                                              [BOSS_WIDOW] = "THE GREY WIDOW"};

	return names[boss];
}

struct words words_foe(enum unit_kind kind)
{
	struct words words;

	text_format(words.text, sizeof words.text, "%s %s", kind == UNIT_SHRIKE ? "the" : "a",
	            unit_kind_name((int32_t)kind));
	return words;
}
