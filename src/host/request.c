#include "host/request.h"

#include <string.h>

#include "base/text.h"

static const struct {
	const char *name, *usage, *purpose;
} requests[REQUEST_UNKNOWN] = {
	[REQUEST_TITLE] = {"play", "ssh HOST", "play"},
	[REQUEST_DAILY] = {"daily", "ssh -t HOST daily", "play today's game"},
	[REQUEST_SCORES] = {"scores", "ssh HOST scores", "print the high scores"},
	[REQUEST_SCORES_JSON] = {"scores json", "ssh HOST scores json", "print them as JSON"},
	[REQUEST_WHO] = {"who", "ssh HOST who", "list who is playing now"},
	[REQUEST_LINK] = {"link", "ssh HOST link", "get a code for your other key"},
	[REQUEST_JOIN] = {"link CODE", "ssh HOST link CODE", "join this key to the code's player"},
	[REQUEST_HELP] = {"help", "ssh HOST help", "print this list"},
};

/* With single spaces between the words, and none round them. False if it does not fit. */
static bool tidy(char *to, size_t size, const char *from)
{
	size_t used = 0;

	for (from += strspn(from, " "); *from; from++) {
		if (used + 1 == size)
			return false;
		if (from[0] != ' ' || (from[1] != ' ' && from[1] != '\0'))
			to[used++] = *from;
	}
	to[used] = '\0';
	return true;
}

struct request request_parse(const char *command)
{
	struct request request = {.kind = REQUEST_UNKNOWN};
	char words[sizeof request.code];

	if (!tidy(words, sizeof words, command ? command : ""))
		return request;
	if (!words[0])
		request.kind = REQUEST_TITLE;
	for (int kind = REQUEST_DAILY; kind < REQUEST_UNKNOWN; kind++)
		if (text_same_word(words, requests[kind].name))
			request.kind = (enum request_kind)kind;

	char *space = strchr(words, ' ');
	if (!space)
		return request;
	*space = '\0';
	if (text_same_word(words, requests[REQUEST_LINK].name)) {
		request.kind = REQUEST_JOIN;
		text_copy_safe(request.code, sizeof request.code, space + 1);
	}
	return request;
}

const char *request_name(enum request_kind kind)
{
	return kind == REQUEST_UNKNOWN ? "unknown" : requests[kind].name;
}

void request_print_list(FILE *out)
{
	fputs("This is a Starshrike arcade. It knows only these commands:\n", out);
	for (int kind = 0; kind < REQUEST_UNKNOWN; kind++)
		fprintf(out, "  %-23s%s\n", requests[kind].usage, requests[kind].purpose);
}
