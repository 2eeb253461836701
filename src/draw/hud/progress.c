/* The place in the voyage, the build and the way to the next card, on one line. */
#include "draw/hud/coach.h"
#include "draw/text/build.h"

enum {
	CARD_CELLS = 5,
};

/* Each is tried until one fits. */
static const struct form {
	bool sector;
	int letters; /* of an upgrade's name; with none, it is a mark in its family's colour */
} forms[] = {{true, sizeof(struct words) - 1}, {true, 3}, {false, 3}, {false, 0}};

struct line {
	struct {
		struct words words;
		enum ink ink;
	} parts[MAX_UPGRADES + 3];
	int count, width;
};

static void add(struct line *line, struct words words, enum ink ink)
{
	line->parts[line->count].words = words;
	line->parts[line->count++].ink = ink;
	line->width += text_width(words.text) + 1;
}

static void add_next_card(struct line *line, const struct viewpoint *from)
{
	const struct scene_voyage *voyage = &from->scene->voyage;
	struct words bar = {"[.....]"};

	for (int cell = 0; cell < CARD_CELLS; cell++)
		if (voyage->card_percent > cell * 100 / CARD_CELLS)
			bar.text[1 + cell] = 'o';
	if (voyage->cards_earned > upgrade_count(from->player->upgrades))
		add(line, (struct words){"[CARD!]"}, INK_GOLD);
	else if (voyage->cards_earned < UPGRADE_SLOTS || voyage->card_percent > 0)
		add(line, bar, INK_GREY);
}

static struct line line_in(struct form form, const struct coach *coach,
                           const struct viewpoint *from)
{
	const struct scene *scene = from->scene;
	const enum upgrade *upgrades = from->player->upgrades;
	struct words place = words_number(scene->wave.number);
	struct line line = {.count = 0};

	words_add(place.text, sizeof place.text, "/");
	words_add(place.text, sizeof place.text, words_number(VOYAGE_WAVES).text);
	if (form.sector)
		add(&line, words_shout(sector_card(scene->voyage.sector)->name), INK_GREY);
	if (scene->wave.number <= VOYAGE_WAVES)
		add(&line, place, INK_GREY);
	for (int32_t i = 0; i < upgrade_count(upgrades); i++) {
		struct words name = {"+"};

		if (form.letters > 0)
			text_copy_safe(name.text, (size_t)form.letters + 1,
			               upgrade_card(upgrades[i])->name);
		add(&line, name,
		    coach->lit[upgrades[i]] > 0 ? INK_REVERSE : build_ink(upgrades[i]));
	}
	add_next_card(&line, from);
	return line;
}

void progress_draw(const struct coach *coach, const struct viewpoint *from, struct canvas *canvas,
                   struct rect area)
{
	if (!build_in_voyage(from->scene) || from->scene->wave.phase > PHASE_TALLY)
		return;
	for (size_t i = 0; i < COUNT_OF(forms); i++) {
		const struct line line = line_in(forms[i], coach, from);

		if (line.width > area.width)
			continue;
		for (int part = 0, x = area.left; part < line.count; part++)
			x = 1 + canvas_text(canvas, x, area.top, line.parts[part].words.text,
			                    line.parts[part].ink);
		return;
	}
}
