#include "term/sequence.h"

struct sequence sequence_parse(const char *text, size_t length)
{
	struct sequence sequence = {.text = text, .size = 1, .count = 1};
	size_t at = 2;

	if (text[0] != '\033' || length < 2)
		return sequence;
	if (text[1] != '[') {
		sequence.size = text[1] < '0' && length > 2 ? 3 : 2;
		return sequence;
	}
	bool plain = true;
	for (; at + 1 < length && text[at] < '@'; at++) {
		int *number = &sequence.parameters[sequence.count - 1];

		if (text[at] >= '0' && text[at] <= '9' && *number < 10000)
			*number = *number * 10 + (text[at] - '0');
		else if (text[at] == ';' && sequence.count < MOST_PARAMETERS)
			sequence.count++;
		else
			plain = false;
	}
	sequence.size = at < length ? at + 1 : length;
	if (plain && at < length)
		sequence.final = text[at];
	return sequence;
}

void sequence_write(const struct sequence *sequence, struct bytes *output)
{
	char text[8 * MOST_PARAMETERS + 3];
	size_t start = sizeof text;

	/* Backward, since that is how digits come. */
	text[--start] = sequence->final;
	for (int i = sequence->count - 1; i >= 0; i--) {
		for (int number = sequence->parameters[i]; number > 0; number /= 10)
			text[--start] = (char)('0' + number % 10);
		if (sequence->parameters[i] == 0 && sequence->count > 1)
			text[--start] = '0';
		if (i > 0)
			text[--start] = ';';
	}
	text[--start] = '[';
	text[--start] = '\033';
	bytes_add(output, text + start, sizeof text - start);
}
