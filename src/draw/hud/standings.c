#include "draw/hud/hud.h"

#include "base/text.h"
#include "draw/text/page.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"

enum {
	GAP = 2, /* columns */
	LONGEST_STATE = 4,
	MIDDLING_NAME = 11,
	SHORT_NAME = 5,
	WHOLE_THOUSANDS_FROM = 10000, /* points */
};

struct entry {
	char text[sizeof(struct pilot_label) + 48];
	int32_t player;
};

/* It starts with the pilot's mark, which looks as it does on their ship. Returns the next column.
 */
static int draw_entry(struct canvas *canvas, struct point at, const struct viewpoint *from,
                      const struct entry *entry, const struct roster *roster)
{
	const enum ink plate = pilots_plate(from, entry->player);
	const bool slow = roster && roster->pilots[entry->player - 1].slow;

	canvas_put(canvas, at.x, at.y, (unsigned char)entry->text[0], plate);

	const int end = canvas_text(
		canvas, at.x + 1, at.y, entry->text + 1,
		entry->player == from->number ? plate : pilots_ink(from, entry->player));
	if (slow)
		canvas_put(canvas, at.x + 1, at.y, PILOTS_SLOW_MARK, INK_GOLD_PLATE);
	return end;
}

static bool has_people(const struct scene *scene)
{
	for (int32_t i = 0; i < scene->player_count; i++)
		if (scene->players[i].pilot.seat == SEAT_PERSON ||
		    scene->players[i].pilot.seat == SEAT_AWAY)
			return true;
	return false;
}

/* A computer pilot's mark is shortened, and then takes the name's place, unless all have it. */
static struct pilot_label name_of(const struct scene *scene, int32_t player, int width)
{
	if (scene->players[player - 1].pilot.seat != SEAT_COMPUTER || width == PILOTS_WIDEST_NAME)
		return pilots_label(scene, player, width);
	if (width < MIDDLING_NAME)
		return has_people(scene) ? (struct pilot_label){"cpu"}
		                         : pilots_name(scene, player, width);

	struct pilot_label name = pilots_name(scene, player, width - (int)strlen(" cpu"));
	words_add(name.text, sizeof name.text, " cpu");
	return name;
}

/* Cut, where it must be, to `width` columns of name. */
static struct entry entry_of(const struct viewpoint *from, int32_t player, bool watching, int width)
{
	const bool leader = from->scene->players[player - 1].pilot.leader;
	const char mark[] = {pilots_mark(from, player), ':', leader ? '*' : '\0', '\0'};
	struct entry entry = {"", player};

	words_add(entry.text, sizeof entry.text, mark);
	words_add(entry.text, sizeof entry.text,
	          player == from->number && !watching ? "YOU"
	                                              : name_of(from->scene, player, width).text);
	if (leader)
		words_add(entry.text, sizeof entry.text, "*");
	return entry;
}

static void add_figure(struct entry *entry, struct viewpoint pilot, bool brief)
{
	const struct scene_player *player = pilot.player;
	struct words figure = {""};

	if (pilot.scene->rules == RULES_RIVALS)
		figure = brief ? words_rough_number(player->score) : words_number(player->score);
	else if (player->pilot.in_pod)
		figure = (struct words){"POD"};
	else if (pilot.ship->state == STATE_WRECKED)
		figure = (struct words){"DOWN"};
	else if (player->pilot.seat == SEAT_AWAY)
		figure = (struct words){"away"};
	else if (player->chain > 0)
		text_format(figure.text, sizeof figure.text, "+%d", player->chain);
	if (figure.text[0])
		words_add(entry->text, sizeof entry->text, " ");
	words_add(entry->text, sizeof entry->text, figure.text);
}

/* The rivals, best first. One who is left out has no text. */
struct ranking {
	struct pilot_list pilots;
	struct entry entries[MAX_PLAYERS];
};

static bool fits(const struct ranking *ranking, int width)
{
	for (int i = 0; i < ranking->pilots.count; i++)
		if (ranking->entries[i].text[0])
			width -= text_width(ranking->entries[i].text) + GAP;
	return width >= 0;
}

/* The mark on their ship stands for the name. */
static void drop_name(struct entry *entry, const struct viewpoint *from, int32_t player)
{
	const int32_t score = from->scene->players[player - 1].score;
	const char mark = pilots_mark(from, player);

	if (score < WHOLE_THOUSANDS_FROM)
		text_format(entry->text, sizeof entry->text, "%c:%s", mark,
		            words_rough_number(score).text);
	else
		text_format(entry->text, sizeof entry->text, "%c:%dk", mark, score / 1000);
}

/* From the last up, but not the first, the one who is followed or a computer pilot. False, and
 * nothing is changed, if they would still not all fit. */
static bool fit_by_dropping_names(struct ranking *ranking, const struct viewpoint *from, int width)
{
	struct ranking terse = *ranking;

	for (int i = terse.pilots.count - 1; i > 0; i--) {
		const int32_t player = terse.pilots.list[i];

		if (player == from->number ||
		    from->scene->players[player - 1].pilot.seat == SEAT_COMPUTER)
			continue;
		drop_name(&terse.entries[i], from, player);
		if (fits(&terse, width)) {
			*ranking = terse;
			return true;
		}
	}
	return false;
}

/* Never the first, or the one who is followed. */
static void leave_out_the_last(struct ranking *ranking, int32_t followed, int width)
{
	for (int i = ranking->pilots.count - 1; i > 0 && !fits(ranking, width); i--)
		if (ranking->pilots.list[i] != followed)
			ranking->entries[i].text[0] = '\0';
}

static void draw_ranked(struct canvas *canvas, int y, const struct viewpoint *from, bool watching,
                        const struct roster *roster)
{
	static const int widths[] = {PILOTS_WIDEST_NAME, MIDDLING_NAME, SHORT_NAME};
	struct ranking ranking = {.pilots = pilots_ranked(from->scene)};
	struct entry *entries = ranking.entries;
	bool all_fit = false;

	for (size_t try = 0; try < COUNT_OF(widths) && !all_fit; try++) {
		for (int i = 0; i < ranking.pilots.count; i++) {
			const int32_t player = ranking.pilots.list[i];

			entries[i] = entry_of(from, player, watching, widths[try]);
			add_figure(&entries[i], scene_viewpoint(from->scene, player), try > 0);
		}
		all_fit = fits(&ranking, canvas->width);
	}
	if (!all_fit && !fit_by_dropping_names(&ranking, from, canvas->width))
		leave_out_the_last(&ranking, from->number, canvas->width);
	for (int i = 0, x = 1; i < ranking.pilots.count; i++)
		if (entries[i].text[0])
			x = draw_entry(canvas, (struct point){x, y}, from, &entries[i], roster) +
			    GAP;
}

/* A crew: each in a place of their own, which gives the name up to what has become of them. */
static void draw_crew(struct canvas *canvas, int y, const struct viewpoint *from, bool watching,
                      const struct roster *roster)
{
	const struct pilot_list pilots = pilots_seated(from->scene);
	const int widest = PILOTS_WIDEST_NAME + (int)strlen("8: ") + LONGEST_STATE + GAP;
	const int share = int_min(canvas->width / int_max(pilots.count, 1), widest + GAP);

	for (int i = 0; i < pilots.count; i++) {
		const int32_t player = pilots.list[i];
		struct entry state = {"", player};

		add_figure(&state, scene_viewpoint(from->scene, player), true);

		const int room = share - (int)strlen("8: ") - text_width(state.text);
		struct entry entry =
			entry_of(from, player, watching, int_clamp(room, 1, PILOTS_WIDEST_NAME));

		if (room < (int)strlen("YOU"))
			entry.text[1] = '\0';
		if (share >= LONGEST_STATE + (int)strlen("8  ") || !state.text[0])
			words_add(entry.text, sizeof entry.text, state.text);
		else
			text_append(entry.text, sizeof entry.text, "%.3s", state.text + 1);
		draw_entry(canvas, (struct point){1 + i * share, y}, from, &entry, roster);
	}
}

void standings_draw(struct canvas *canvas, int y, const struct viewpoint *from, bool watching,
                    const struct roster *roster)
{
	page_draw_bar(canvas, y);
	if (from->scene->rules == RULES_RIVALS)
		draw_ranked(canvas, y, from, watching, roster);
	else
		draw_crew(canvas, y, from, watching, roster);
}
