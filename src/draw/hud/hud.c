#include "draw/hud/hud.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"

/* What is shown depends on the width alone, so that nothing comes and goes as numbers grow. */
enum {
	WITH_TOW = 50, /* columns */
	FULL_LABELS = 72,
	WITH_LEFT = 80,
	ALL_IN_A_ROOM = 96,
	WIDE = 110,
	MOST_FIGURES = 5,
	LAST_SECONDS = 10,
};

struct figures {
	struct {
		struct words label, value;
		enum ink ink;
	} list[MOST_FIGURES];
	int count;
	int width;
	bool brief;
};

static void add_words(struct figures *figures, const char *label, const char *brief,
                      struct words value, enum ink ink)
{
	struct words *words = &figures->list[figures->count].label;

	text_copy_safe(words->text, sizeof words->text, figures->brief ? brief : label);
	figures->list[figures->count].value = value;
	figures->list[figures->count].ink = ink;
	figures->width +=
		text_width(words->text) + text_width(figures->list[figures->count++].value.text);
}

static void add(struct figures *figures, const char *label, const char *brief, int32_t value,
                enum ink ink)
{
	add_words(figures, label, brief, words_number(value), ink);
}

static void draw(struct canvas *canvas, int x, const struct figures *figures)
{
	for (int i = 0; i < figures->count; i++) {
		x = canvas_text(canvas, x, 0, figures->list[i].label.text, INK_GREY);
		x = canvas_text(canvas, x, 0, figures->list[i].value.text, figures->list[i].ink);
	}
}

static void add_solo(struct figures *figures, const struct viewpoint *from)
{
	const struct scene_player *player = from->player;

	add(figures, "SCORE ", "", player->score, INK_BOLD);
	add(figures, "  WAVE ", " W", from->scene->wave.number, INK_BOLD);
	add(figures, "  SHIPS ", " @", player->ships, player->ships > 1 ? INK_BOLD : INK_RED);
}

/* Each pilot's ships are the spares, and the one that they may be flying. */
static int32_t spares_of(const struct scene *scene)
{
	int32_t spares = MAX_COUNT;

	for (int32_t player = 1; player <= scene->player_count; player++)
		if (scene->players[player - 1].pilot.seat != SEAT_EMPTY)
			spares = int_min(spares, scene->players[player - 1].ships -
			                                 pilots_flying(scene, player));
	return spares == MAX_COUNT ? 0 : int_max(spares, 0);
}

static void add_crew(struct figures *figures, const struct scene *scene)
{
	const int32_t spares = spares_of(scene);

	add(figures, "CREW ", "", scene->round.score, INK_BOLD);
	add(figures, "  WAVE ", " W", scene->wave.number, INK_BOLD);
	add(figures, "  SPARES ", " @", spares, spares > 0 ? INK_BOLD : INK_RED);
}

static void add_rival(struct figures *figures, const struct viewpoint *from)
{
	static const char *const places[MAX_PLAYERS + 1] = {"-",   "1st", "2nd", "3rd", "4th",
	                                                    "5th", "6th", "7th", "8th"};
	const int seconds = words_seconds(from->scene->round.ticks_left);

	add_words(figures, "TIME ", "", words_time(SECONDS(seconds)),
	          seconds <= LAST_SECONDS ? INK_ALARM : INK_BOLD);
	add(figures, "  SCORE ", " ", from->player->score, INK_BOLD);
	if (from->player->score > 0)
		add_words(figures, "  ", " ", words_shout(places[from->player->pilot.place]),
		          from->player->pilot.leader ? INK_GOLD : INK_BOLD);
}

static void draw_player(struct canvas *canvas, const struct viewpoint *from)
{
	const struct scene_player *player = from->player;
	struct figures figures = {.brief = canvas->width < FULL_LABELS};

	if (from->scene->rules == RULES_CREW)
		add_crew(&figures, from->scene);
	else if (from->scene->rules == RULES_RIVALS)
		add_rival(&figures, from);
	else
		add_solo(&figures, from);
	if (player->special != SHOT_NONE) {
		const char *pickup = glyphs_pickup(player->special);
		char label[16];

		text_copy_safe(label, sizeof label, figures.brief ? " " : "  ");
		words_add(label, sizeof label,
		          canvas->width < WIDE && pickup
		                  ? pickup
		                  : words_shout(shot_kind_name((int32_t)player->special)).text);
		words_add(label, sizeof label, figures.brief ? "" : " ");
		add(&figures, label, label, player->ammo, INK_GOLD);
	}
	draw(canvas, 1, &figures);
}

static void draw_drifters(struct canvas *canvas, const struct viewpoint *from)
{
	const struct scene_wave *wave = &from->scene->wave;
	struct figures figures = {.brief = canvas->width < FULL_LABELS};
	/* Rivals' drifters never run out, and a crew's figures are longer. */
	const bool counted = from->scene->rules != RULES_RIVALS;
	const bool crowded = from->scene->rules == RULES_CREW && canvas->width < ALL_IN_A_ROOM;

	if (canvas->width >= WIDE && counted)
		add(&figures, "LOST ", "", wave->eaten, INK_MAGENTA);
	if (canvas->width >= WITH_LEFT && counted)
		add(&figures, "  LEFT ", "", wave->adrift, INK_GREEN);
	add(&figures, "  TOW ", canvas->width < WITH_TOW ? " " : " TOW ", from->player->chain,
	    INK_GREEN);
	add(&figures, " = ", "=", from->player->chain_worth, INK_GOLD);
	if (wave->adrift > 0 && from->player->next_link_worth > 0 && !crowded)
		add(&figures, "  NEXT +", " +", from->player->next_link_worth, INK_GOLD);
	draw(canvas, canvas->width - 1 - figures.width, &figures);
}

void hud_draw(struct canvas *canvas, const struct viewpoint *from)
{
	draw_player(canvas, from);
	if (hud_has_drifters(&from->scene->wave))
		draw_drifters(canvas, from);
}
