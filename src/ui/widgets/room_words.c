#include "ui/widgets/room_words.h"

const char *room_words_mode(enum mode mode)
{
	return mode == MODE_RIVALS ? "Rivals" : "Crew";
}

static const char *obstacle(const struct room_listing *room)
{
	if (room->named)
		return "(private) ";
	return room->people < MAX_PLAYERS ? "" : "(full) ";
}

struct message room_words_line(const struct room_listing *room, int width)
{
	struct message line = {.ink = rooms_can_join(room) ? INK_PLAIN : INK_GREY};
	int shown = 0;

	text_format(line.text, sizeof line.text, "%-6s %d/%d %s", room_words_mode(room->mode),
	            room->people, MAX_PLAYERS, obstacle(room));
	for (; shown < room->people; shown++) {
		const char *gap = shown > 0 ? ", " : "";
		const char *name = room->pilots[shown].text;
		const int tail = shown + 1 < room->people ? text_width(" +7") : 0;

		if (text_width(line.text) + text_width(gap) + text_width(name) + tail > width)
			break;
		text_append(line.text, sizeof line.text, "%s%s", gap, name);
	}
	if (shown > 0 && shown < room->people)
		text_append(line.text, sizeof line.text, " +%d", room->people - shown);
	return line;
}
