#include "draw/hud/hud.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/text/build.h"
#include "draw/text/page.h"
#include "draw/text/pilots.h"
#include "draw/text/words.h"

/* What is shown depends on the width alone, so that nothing comes and goes as numbers grow. */
enum {
	WITH_TOW = 50, /* columns */
	FRENZY_CELLS = 7,
	WIDE = 110,
	MOST_FIGURES = 4,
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

static void add_wave(struct figures *figures, const struct scene *scene)
{
	struct words wave = words_number(scene->wave.number);

	if (build_in_voyage(scene) && scene->wave.number <= VOYAGE_WAVES && !figures->brief) {
		words_add(wave.text, sizeof wave.text, "/");
		words_add(wave.text, sizeof wave.text, words_number(VOYAGE_WAVES).text);
	}
	add_words(figures, "  WAVE ", " W", wave, INK_BOLD);
}

static void add_solo(struct figures *figures, const struct viewpoint *from)
{
	const struct scene_player *player = from->player;

	add(figures, "SCORE ", "", player->score, INK_BOLD);
	add_wave(figures, from->scene);
	add(figures, "  SHIPS ", " @", player->ships, player->ships > 1 ? INK_BOLD : INK_ORANGE);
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
	add_wave(figures, scene);
	add(figures, "  SPARES ", " @", spares, spares > 0 ? INK_BOLD : INK_ORANGE);
}

static void add_rival(struct figures *figures, const struct viewpoint *from)
{
	static const char *const places[MAX_PLAYERS + 1] = {"-",   "1st", "2nd", "3rd", "4th",
	                                                    "5th", "6th", "7th", "8th"};
	const int seconds = words_seconds(from->scene->round.ticks_left);

	add_words(figures, "TIME ", "", words_time(SECONDS(seconds)),
	          seconds <= LAST_SECONDS ? INK_GOLD_PLATE : INK_BOLD);
	add(figures, "  SCORE ", " ", from->player->score, INK_BOLD);
	if (from->player->score > 0)
		add_words(figures, "  ", " ", words_shout(places[from->player->pilot.place]),
		          from->player->pilot.leader ? INK_GOLD : INK_BOLD);
}

/* Returns the next free column. */
static int draw_player(struct canvas *canvas, const struct viewpoint *from)
{
	const struct scene_player *player = from->player;
	struct figures figures = {.brief = canvas->width < HUD_NARROW};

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
	return 1 + figures.width;
}

static void draw_drifters(struct canvas *canvas, const struct viewpoint *from, int taken)
{
	const struct scene_wave *wave = &from->scene->wave;
	struct figures figures = {.brief = canvas->width < HUD_NARROW};

	/* Rivals' drifters never run out. */
	if (!figures.brief && from->scene->rules != RULES_RIVALS)
		add(&figures, "LEFT ", "", wave->adrift, INK_DRIFTER);
	add(&figures, "  TOW ", canvas->width < WITH_TOW && from->player->chain > 0 ? "" : "TOW ",
	    from->player->chain, INK_DRIFTER);
	if (from->player->chain > 0)
		add(&figures, " = ", "=", from->player->chain_worth, INK_GOLD);

	const int left = canvas->width - 1 - figures.width;
	draw(canvas, left, &figures);
	if (figures.brief && left - 1 - FRENZY_CELLS > taken)
		gauges_draw_frenzy(canvas, (struct point){left - 1 - FRENZY_CELLS, 0}, FRENZY_CELLS,
		                   from);
}

void hud_draw(struct canvas *canvas, const struct viewpoint *from)
{
	page_draw_bar(canvas, 0);

	const int taken = draw_player(canvas, from);
	if (hud_has_drifters(&from->scene->wave))
		draw_drifters(canvas, from, taken);
}
