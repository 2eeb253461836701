#include "draw/hud.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/words.h"

/* What is shown depends on the width alone, so that nothing comes and goes as numbers grow. */
enum {
	WITH_TOW = 50, /* columns */
	FULL_LABELS = 72,
	WITH_LEFT = 80,
	WIDE = 110,
	MOST_FIGURES = 5,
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

static void add(struct figures *figures, const char *label, const char *brief, int32_t value,
                enum ink ink)
{
	struct words *words = &figures->list[figures->count].label;

	text_copy_safe(words->text, sizeof words->text, figures->brief ? brief : label);
	figures->list[figures->count].value = words_number(value);
	figures->list[figures->count].ink = ink;
	figures->width +=
		text_width(words->text) + text_width(figures->list[figures->count++].value.text);
}

static void draw(struct canvas *canvas, int x, const struct figures *figures)
{
	for (int i = 0; i < figures->count; i++) {
		x = canvas_text(canvas, x, 0, figures->list[i].label.text, INK_GREY);
		x = canvas_text(canvas, x, 0, figures->list[i].value.text, figures->list[i].ink);
	}
}

static void draw_player(struct canvas *canvas, const struct viewpoint *from)
{
	const struct scene_player *player = from->player;
	struct figures figures = {.brief = canvas->width < FULL_LABELS};

	add(&figures, "SCORE ", "", player->score, INK_BOLD);
	add(&figures, "  WAVE ", " W", from->scene->wave.number, INK_BOLD);
	add(&figures, "  SHIPS ", " @", player->ships, player->ships > 1 ? INK_BOLD : INK_RED);
	if (player->special != SHOT_NONE) {
		const char *pickup = glyphs_pickup(player->special);
		char label[16];

		text_format(label, sizeof label, figures.brief ? " %s" : "  %s ",
		            words_shout(canvas->width < WIDE && pickup
		                                ? pickup
		                                : shot_kind_name((int32_t)player->special))
		                    .text);
		add(&figures, label, label, player->ammo, INK_GOLD);
	}
	draw(canvas, 1, &figures);
}

static void draw_drifters(struct canvas *canvas, const struct viewpoint *from)
{
	const struct scene_wave *wave = &from->scene->wave;
	struct figures figures = {.brief = canvas->width < FULL_LABELS};

	if (canvas->width >= WIDE)
		add(&figures, "LOST ", "", wave->eaten, INK_MAGENTA);
	if (canvas->width >= WITH_LEFT)
		add(&figures, "  LEFT ", "", wave->adrift, INK_GREEN);
	add(&figures, "  TOW ", canvas->width < WITH_TOW ? " " : " TOW ", from->player->chain,
	    INK_GREEN);
	add(&figures, " = ", "=", from->player->chain_worth, INK_GOLD);
	if (wave->adrift > 0)
		add(&figures, "  NEXT +", " +", from->player->next_link_worth, INK_GOLD);
	draw(canvas, canvas->width - 1 - figures.width, &figures);
}

void hud_draw(struct canvas *canvas, const struct viewpoint *from)
{
	draw_player(canvas, from);
	if (from->scene->wave.drifters > 0)
		draw_drifters(canvas, from);
}
