#include "host/request.h"

#include <string.h>
#include <strings.h>

#include "base/text.h"

enum {
	LONGEST_COMMAND = 128 /* bytes */
};

static const struct {
	const char *name, *usage, *purpose;
} requests[REQUEST_UNKNOWN] = {
	[REQUEST_TITLE] = {"play", "ssh HOST", "play"},
	[REQUEST_DAILY] = {"daily", "ssh -t HOST daily", "play today's game"},
	[REQUEST_CREW] = {"crew", "ssh -t HOST crew [ROOM]", "fly with others, as a crew"},
	[REQUEST_ARENA] = {"arena", "ssh -t HOST arena [ROOM]", "the same"},
	[REQUEST_RIVALS] = {"rivals", "ssh -t HOST rivals [ROOM]", "fly against them"},
	[REQUEST_JOIN] = {"join", "ssh -t HOST join NAME", "fly in that player's public room"},
	[REQUEST_WATCH] = {"watch", "ssh -t HOST watch [NAME]",
                           "watch a game that is being played"},
	[REQUEST_SCORES] = {"scores", "ssh HOST scores [WORDS]", "print the high scores"},
	[REQUEST_WHO] = {"who", "ssh HOST who", "list who is playing now, and where"},
	[REQUEST_RECORDING] = {"recording", "ssh HOST recording NAME >FILE",
                               "fetch a player's best game"},
	[REQUEST_LINK] = {"link", "ssh HOST link", "get a code for your other key"},
	[REQUEST_LINK_CODE] = {"link CODE", "ssh HOST link CODE",
                               "join this key to the code's player"},
	[REQUEST_KEYS] = {"keys", "ssh HOST keys", "list your keys"},
	[REQUEST_UNLINK] = {"unlink", "ssh HOST unlink KEY", "remove one of them"},
	[REQUEST_HELP] = {"help", "ssh HOST help", "print this list"},
};

/* With single spaces between the words, and none round them. It is cut to fit. */
static void tidy(char *to, size_t size, const char *from)
{
	size_t used = 0;

	for (from += strspn(from, " "); *from && used + 1 < size; from++)
		if (from[0] != ' ' || (from[1] != ' ' && from[1] != '\0'))
			to[used++] = *from;
	to[used] = '\0';
}

bool request_read_name(const char *text, struct marked_name *name)
{
	const bool guest = strncmp(text, GUEST_MARK, strlen(GUEST_MARK)) == 0;
	const char *bare = guest ? text + strlen(GUEST_MARK) : text;
	struct score score = {.name = name_from(bare), .guest = guest};
	const bool fits = text_length(bare) <= NAME_LENGTH || name_typed(bare, &score.name);

	*name = scores_marked_name(&score);
	return fits;
}

bool request_read_room(const char *text, struct name *name)
{
	char words[LONGEST_COMMAND];

	*name = name_from("");
	if (!text[0])
		return true;
	tidy(words, sizeof words, text);
	return name_typed(words, name) && name_fold(*name).text[0];
}

bool request_refuse_room(void)
{
	text_complain("a room's name has 1 to %d printable characters, and no double quote",
	              NAME_LENGTH);
	return false;
}

/* REQUEST_UNKNOWN if there is none. */
static enum request_kind kind_called(const char *words)
{
	int kind = REQUEST_DAILY;

	while (kind < REQUEST_UNKNOWN && !text_same_word(words, requests[kind].name))
		kind++;
	return (enum request_kind)kind;
}

static void split_off_token(struct request *request)
{
	static const char mark[] = " " REQUEST_CONFIRM;
	char *at = strstr(request->operand, mark);

	if (!at)
		return;
	tidy(request->token, sizeof request->token, at + strlen(mark));
	*at = '\0';
}

/* Moves past the next word if it is this one. */
static bool take_word(const char **words, const char *word)
{
	const size_t length = strcspn(*words, " ");

	if (length != strlen(word) || strncasecmp(*words, word, length) != 0)
		return false;
	*words += length + ((*words)[length] == ' ');
	return true;
}

/* The words may come in any order, but each only once. */
static bool read_scores(const char *words, struct scores_request *scores)
{
	while (*words) {
		if (scores->mode == MODE_RANKED && take_word(&words, "crew"))
			scores->mode = MODE_CREW;
		else if (scores->mode == MODE_RANKED && take_word(&words, "rivals"))
			scores->mode = MODE_RIVALS;
		else if (!scores->month && take_word(&words, "month"))
			scores->month = true;
		else if (!scores->json && take_word(&words, "json"))
			scores->json = true;
		else
			return false;
	}
	return true;
}

static struct request with_operand(enum request_kind kind, const char *operand)
{
	struct request request = {.kind = REQUEST_UNKNOWN};

	if (request_is_for_room(kind)) {
		request.kind = kind;
		request.bad_room = !request_read_room(operand, &request.room);
	}
	if (kind == REQUEST_SCORES && read_scores(operand, &request.scores))
		request.kind = kind;
	if (kind == REQUEST_LINK || kind == REQUEST_UNLINK) {
		request.kind = kind == REQUEST_LINK ? REQUEST_LINK_CODE : kind;
		text_copy_safe(request.operand, sizeof request.operand, operand);
	}
	if (kind == REQUEST_LINK)
		split_off_token(&request);
	if ((kind == REQUEST_JOIN || kind == REQUEST_WATCH || kind == REQUEST_RECORDING) &&
	    request_read_name(operand, &request.name))
		request.kind = kind;
	return request;
}

struct request request_parse(const char *command)
{
	char words[LONGEST_COMMAND];

	/* What is left of one that is too long is still too long for any operand. */
	tidy(words, sizeof words, command ? command : "");
	if (!words[0])
		return (struct request){.kind = REQUEST_TITLE};

	const enum request_kind kind = kind_called(words);
	char *space = strchr(words, ' ');

	if (kind == REQUEST_JOIN || kind == REQUEST_RECORDING || kind == REQUEST_UNLINK)
		return (struct request){.kind = REQUEST_UNKNOWN};
	if (!space || (kind != REQUEST_UNKNOWN && kind != REQUEST_LINK_CODE))
		return (struct request){.kind = kind};
	*space = '\0';
	return with_operand(kind_called(words), space + 1);
}

const char *request_name(enum request_kind kind)
{
	return kind == REQUEST_UNKNOWN ? "unknown" : requests[kind].name;
}

void request_print_list(FILE *out)
{
	fputs("This is a Starshrike arcade. It knows only these commands:\n", out);
	for (int kind = 0; kind < REQUEST_UNKNOWN; kind++)
		fprintf(out, "  %-31s%s\n", requests[kind].usage, requests[kind].purpose);
	fputs("WORDS are crew or rivals for that table, month for this month's, and json.\n", out);
	fprintf(out, "A NAME or ROOM has at most %d characters, and may have spaces.\n",
	        NAME_LENGTH);
}
