#include "draw/text/pilots.h"

#include "base/text.h"
#include "draw/text/words.h"

/* The number that a name ends with, or "". */
static const char *number_of(const char *name)
{
	const char *number = name + strlen(name);

	while (number > name && number[-1] >= '0' && number[-1] <= '9')
		number--;
	return number;
}

struct pilot_label pilots_name(const struct scene *scene, int32_t player, int width)
{
	const char *whole = scene->players[player - 1].pilot.name.text;
	const char *number = number_of(whole);
	char tail[PILOTS_WIDEST_NAME + 1] = "";
	struct pilot_label name;

	if (text_width(whole) > width)
		words_add(tail, sizeof tail, ".");
	if (tail[0] && (int)strlen(number) + 1 < width)
		words_add(tail, sizeof tail, number);
	text_fit(name.text, sizeof(struct pilot_name) + PILOTS_WIDEST_NAME, whole,
	         width - (int)strlen(tail));
	for (size_t end = strlen(name.text); end > 0 && name.text[end - 1] == ' ';)
		name.text[--end] = '\0';
	words_add(name.text, sizeof name.text, tail);
	if (text_width(name.text) == 0)
		text_copy_safe(name.text, (size_t)width + 1, "Pilot");
	return name;
}

struct pilot_label pilots_label(const struct scene *scene, int32_t player, int width)
{
	struct pilot_label label = pilots_name(scene, player, width);

	if (scene->players[player - 1].pilot.seat == SEAT_COMPUTER)
		words_add(label.text, sizeof label.text, COMPUTER_MARK);
	return label;
}

char pilots_mark(const struct viewpoint *from, int32_t player)
{
	return (char)(player == from->number ? '@' : '0' + player);
}

enum ink pilots_ink(const struct viewpoint *from, int32_t player)
{
	if (from->scene->players[player - 1].pilot.seat == SEAT_AWAY)
		return INK_GREY;
	return player == from->number ? INK_BOLD : (enum ink)(INK_PILOT + player - 1);
}

enum ink pilots_plate(const struct viewpoint *from, int32_t player)
{
	if (player == from->number)
		return INK_REVERSE;
	return from->scene->players[player - 1].pilot.seat == SEAT_AWAY
	               ? INK_GREY
	               : (enum ink)(INK_PILOT_PLATE + player - 1);
}

struct pilot_list pilots_seated(const struct scene *scene)
{
	struct pilot_list pilots = {.count = 0};

	for (int32_t i = 0; i < scene->player_count; i++)
		if (scene->players[i].pilot.seat != SEAT_EMPTY)
			pilots.list[pilots.count++] = i + 1;
	return pilots;
}

struct pilot_list pilots_ranked(const struct scene *scene)
{
	struct pilot_list pilots = pilots_seated(scene);

	for (int i = 1; i < pilots.count; i++) {
		const int32_t player = pilots.list[i];
		const int32_t score = scene->players[player - 1].score;
		int at = i;

		for (; at > 0 && scene->players[pilots.list[at - 1] - 1].score < score; at--)
			pilots.list[at] = pilots.list[at - 1];
		pilots.list[at] = player;
	}
	return pilots;
}

bool pilots_flying(const struct scene *scene, int32_t player)
{
	const struct scene_player *flier = &scene->players[player - 1];

	return flier->pilot.seat != SEAT_EMPTY && scene->units[flier->ship].state != STATE_WRECKED;
}

const struct scene_unit *pilots_pod(const struct scene *scene, int32_t player)
{
	for (int32_t i = 0; scene->players[player - 1].pilot.in_pod && i < scene->unit_count; i++)
		if (scene->units[i].kind == UNIT_POD && scene->units[i].passenger == player)
			return &scene->units[i];
	return NULL;
}
