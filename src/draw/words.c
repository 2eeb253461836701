#include "draw/words.h"

#include "base/text.h"

struct words words_number(int32_t number)
{
	struct words words;
	int32_t group = 1;

	while (number / group >= 1000)
		group *= 1000;
	text_format(words.text, sizeof words.text, "%d", number / group);
	for (group /= 1000; group > 0; group /= 1000)
		text_append(words.text, sizeof words.text, ",%03d", number / group % 1000);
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
