#include "draw/hud.h"

#include "base/text.h"
#include "draw/glyphs.h"
#include "draw/words.h"

enum {
	GAP = 2,
	ROOMY = 80, /* columns */
};

struct figure {
	struct words label, value;
	enum ink ink;
	int priority; /* on a narrow screen the highest go first */
	bool right;
};

static int width_of(const struct figure *figure)
{
	return text_length(figure->label.text) + 1 + text_length(figure->value.text) + GAP;
}

static int total_width(const struct figure *figures, size_t count, int priority, bool right)
{
	int width = 0;

	for (size_t i = 0; i < count; i++)
		if (figures[i].priority <= priority && figures[i].right == right)
			width += width_of(&figures[i]);
	return width;
}

static struct words special_label(const struct canvas *canvas, enum shot_kind special)
{
	const char *pickup = glyphs_pickup(special);

	return words_shout(pickup && canvas->width < ROOMY ? pickup
	                                                   : shot_kind_name((int32_t)special));
}

void hud_draw(struct canvas *canvas, const struct viewpoint *from, int32_t best)
{
	enum {
		LEAST_NEEDED = 4,
		HIDDEN
	};
	const struct scene_player *player = from->player;
	const struct scene_wave *wave = &from->scene->wave;
	const struct figure figures[] = {
		{{"SCORE"}, words_number(player->score), INK_BOLD, 0, false},
		{{"HI"}, words_number(int_max(best, player->score)), INK_PLAIN, 4, false},
		{{"WAVE"}, words_number(wave->number), INK_BOLD, 0, false},
		{{"SHIPS"},
	         words_number(player->ships),
	         player->ships > 1 ? INK_BOLD : INK_RED,
	         0,
	         false},
		{special_label(canvas, player->special), words_number(player->ammo), INK_GOLD,
	         player->special == SHOT_NONE ? HIDDEN : 0, false},
		{{"LEFT"}, words_number(wave->adrift), INK_GREEN, 1, true},
		{{"TOW"}, words_number(player->chain), INK_GREEN, 0, true},
		{{"HOME"}, words_number(wave->rescued), INK_CYAN, 2, true},
		{{"LOST"}, words_number(wave->eaten), INK_MAGENTA, 3, true},
	};
	const size_t count = COUNT_OF(figures);
	int priority = LEAST_NEEDED;

	while (priority > 0 && total_width(figures, count, priority, false) +
	                                       total_width(figures, count, priority, true) >
	                               canvas->width)
		priority--;

	int next[2] = {1, canvas->width - total_width(figures, count, priority, true) + 1};
	for (size_t i = 0; i < count; i++) {
		const struct figure *figure = &figures[i];
		int *x = &next[figure->right];

		if (figure->priority > priority)
			continue;
		*x = canvas_text(canvas, *x, 0, figure->label.text, INK_GREY) + 1;
		*x = canvas_text(canvas, *x, 0, figure->value.text, figure->ink) + GAP;
	}
}
