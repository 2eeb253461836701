#include "draw/text/build.h"

#include "draw/text/words.h"
#include "draw/text/wrap.h"

enum {
	NAME_WIDTH = 12,
	ROWS_BESIDE_LIST = 5, /* the panel's edges, the bottom bar, and room for the ship */
};

bool build_shrike_moults(const struct scene *scene)
{
	return build_in_voyage(scene) && scene->wave.kind == WAVE_FIGHT &&
	       scene->wave.fight.boss != BOSS_WIDOW;
}

enum upgrade build_upgrade_of(const struct event *event)
{
	return event->value > 0 && event->value < UPGRADE_COUNT ? (enum upgrade)event->value
	                                                        : UPGRADE_NONE;
}

static const struct {
	enum ink ink, plate;
} families[UPGRADE_FAMILY_COUNT] = {
	[UPGRADES_ARMS] = {INK_ORANGE, INK_ORANGE_PLATE},
	[UPGRADES_GUN] = {INK_BLUE, INK_BLUE_PLATE},
	[UPGRADES_RIG] = {INK_GREEN, INK_GREEN_PLATE},
	[UPGRADES_ESCAPE] = {INK_CYAN, INK_CYAN_PLATE},
	[UPGRADES_BARGAIN] = {INK_GOLD, INK_GOLD_PLATE},
};

enum ink build_ink(enum upgrade upgrade)
{
	return families[upgrade_card(upgrade)->family].ink;
}

enum ink build_plate(enum upgrade upgrade)
{
	return families[upgrade_card(upgrade)->family].plate;
}

struct route_label build_route(const struct scene *scene)
{
	struct route_label label = {""};

	for (int i = 0; i < VOYAGE_SECTORS; i++) {
		const enum sector sector = scene->voyage.route[i];

		text_append(label.text, sizeof label.text, "%s%s", i > 0 ? " > " : "",
		            sector == SECTOR_NONE ? "?"
		                                  : words_shout(sector_card(sector)->name).text);
	}
	return label;
}

static void add_names(struct panel *panel, const struct viewpoint *from, enum spare spare)
{
	const enum upgrade *upgrades = from->player->upgrades;
	char text[sizeof panel->lines[0].text];

	text_copy_safe(text, sizeof text,
	               words_shout(hull_card(from->scene->setup.hull)->name).text);
	for (int32_t i = 0; i < upgrade_count(upgrades); i++)
		text_append(text, sizeof text, "%s %s", i > 0 ? "," : " with",
		            upgrade_card(upgrades[i])->name);
	for (const char *rest = text; *rest; panel_spare(panel, spare))
		rest = wrap_line(panel_new_line(panel, INK_PLAIN), sizeof text, rest,
		                 PANEL_NARROWEST);
}

void build_add_summary(struct panel *panel, const struct viewpoint *from, enum spare spare)
{
	if (!build_in_voyage(from->scene))
		return;
	PANEL_ADD(panel, INK_CYAN, "%s", build_route(from->scene).text);
	panel_spare(panel, spare);
	add_names(panel, from, spare);
}

void build_draw(struct canvas *canvas, const struct viewpoint *from)
{
	const enum upgrade *upgrades = from->player->upgrades;
	const int32_t count = upgrade_count(upgrades);
	const bool roomy = canvas->width >= NAME_WIDTH + CARD_TEXT_WIDTH + 4 &&
	                   count + ROWS_BESIDE_LIST <= canvas->height / 2;
	struct panel panel = {0};

	if (count == 0)
		return;
	PANEL_ADD(&panel, INK_BOLD, "YOUR UPGRADES");
	if (!roomy)
		add_names(&panel, from, SPARE_NEVER);
	for (int32_t i = 0; roomy && i < count; i++)
		PANEL_ADD(&panel, build_ink(upgrades[i]), "%-*s%-*s", NAME_WIDTH,
		          words_shout(upgrade_card(upgrades[i])->name).text, CARD_TEXT_WIDTH,
		          upgrade_card(upgrades[i])->text);
	panel_draw_low(&panel, canvas);
}
