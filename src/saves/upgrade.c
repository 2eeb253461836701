#include "saves/upgrade.h"

#define FOR_EACH_SECTION(section, outline, name)                                                   \
	for (struct line * (section) = outline_section((outline)->start, name); (section);         \
	     (section) = outline_section(section, name))

/* One of two words for a value that is 0 or 1. Anything else is passed on, to be refused. */
static const char *word_for_flag(const char *flag, const char *off, const char *on)
{
	int64_t value;

	if (!flag || !text_to_number(flag, 0, 1, &value))
		return flag;
	return value ? on : off;
}

static void give_the_player_a_section(struct outline *outline, struct line *game)
{
	static const char *const moved[] = {
		"ship-slot",       "ship-generation", "score",     "ships",          "extra-ships",
		"ammo-ricochet",   "ammo-storm",      "ammo-bomb", "ammo-lance",     "special",
		"shield",          "guard",           "chain",     "lost-to",        "rescued",
		"kills",           "best-chain",      "reload",    "special-reload", "trigger",
		"special-trigger", "recoil",          "blocked",   "trail-newest"};
	struct line *player =
		outline_add_section(outline, outline_section(game, "trail"), "player");

	for (size_t i = 0; i < COUNT_OF(moved); i++) {
		outline_add(outline, player, moved[i], outline_value(game, moved[i]));
		outline_remove(game, moved[i]);
	}
}

/* Format 2 has several players, and so owners; and names for what were flags. */
static void from_1_to_2(struct outline *outline)
{
	struct line *game = outline_section(outline->start, "game");
	const char *prey = outline_is(game, "hunt-ticks", "0") ? "drifters" : "ships";

	give_the_player_a_section(outline, game);
	outline_add(outline, game, "wave-kind",
	            word_for_flag(outline_value(game, "fight"), "rescue", "fight"));
	outline_add(outline, game, "hunt",
	            word_for_flag(outline_value(game, "caught"), prey, "over"));
	outline_remove(game, "fight");
	outline_remove(game, "caught");
	FOR_EACH_SECTION (unit, outline, "unit") {
		const bool towed = outline_is(unit, "state", "towed");

		outline_add(outline, unit, "owner",
		            towed || outline_is(unit, "kind", "ship") ? "1" : "0");
		outline_add(outline, unit, towed ? "link" : "sibling",
		            outline_value(unit, "place"));
		outline_add(outline, unit, towed ? "sibling" : "link", "0");
		outline_remove(unit, "place");
	}
	FOR_EACH_SECTION (shot, outline, "shot")
		outline_add(outline, shot, "owner", outline_is(shot, "source", "ship") ? "1" : "0");
}

/* Format 3 has the gun astern, streaks and a shrike that holds its catch. A shrike in a fight has
 * one store of health, where it had some for each size. */
static void from_2_to_3(struct outline *outline)
{
	const bool fight =
		outline_is(outline_section(outline->start, "game"), "wave-kind", "fight");

	FOR_EACH_SECTION (player, outline, "player") {
		outline_add(outline, player, "astern", "0");
		outline_add(outline, player, "streak", "0");
		outline_add(outline, player, "streak-ticks", "0");
	}
	FOR_EACH_SECTION (unit, outline, "unit") {
		const char *size = outline_value(unit, "size");
		char health[16];
		int64_t sizes;

		outline_add(outline, unit, "grip", "0");
		outline_add(outline, unit, "frenzy", "0");
		outline_add(outline, unit, "pain", "0");
		outline_add(outline, unit, "count", "0");
		if (!fight || !size || !text_to_number(size, 1, 99, &sizes))
			continue;
		text_format(health, sizeof health, "%d", 100 * (int)sizes);
		outline_remove(unit, "health");
		outline_add(outline, unit, "health", health);
	}
}

/* Format 4 counts pauses. */
static void from_3_to_4(struct outline *outline)
{
	outline_add(outline, outline->start, "pauses", "unknown");
}

/* Sets a value to a multiple of another's, if that is a number. */
static void add_scaled(struct outline *outline, struct line *section, const char *name,
                       const char *from, int less, int times, int over)
{
	char text[24];
	int64_t number;

	if (!from || !text_to_number(from, less, 9999, &number))
		return;
	text_format(text, sizeof text, "%d", ((int)number - less) * times / over);
	outline_add(outline, section, name, text);
}

/* Format 5 is a voyage. An earlier game goes on in the first sector until its next fight, with the
 * cards to pick that its waves would have earned. A fight is not lost with a ship, fights give the
 * extra ships, and frenzy is counted in hundredths. */
static void from_4_to_5(struct outline *outline)
{
	struct line *game = outline_section(outline->start, "game");

	outline_add(outline, game, "sector", "shallows");
	outline_add(outline, game, "route-1", "shallows");
	add_scaled(outline, game, "moults", outline_value(game, "wave"), 1, 1, 5);
	add_scaled(outline, game, "credit", outline_value(game, "wave"), 1, 2200, 1);
	outline_add(outline, game, "saved",
	            outline_value(outline_section(outline->start, "player"), "rescued"));
	if (outline_is(game, "wave-kind", "fight") && outline_is(game, "hunt", "over")) {
		outline_remove(game, "hunt");
		outline_add(outline, game, "hunt", "ships");
	}
	FOR_EACH_SECTION (player, outline, "player")
		outline_remove(player, "extra-ships");
	FOR_EACH_SECTION (unit, outline, "unit") {
		char frenzy[24];

		text_copy_safe(frenzy, sizeof frenzy,
		               outline_value(unit, "frenzy") ? outline_value(unit, "frenzy") : "");
		outline_remove(unit, "frenzy");
		add_scaled(outline, unit, "frenzy", frenzy, 0, 100, 1);
	}
}

static void (*const steps[])(struct outline *outline) = {from_1_to_2, from_2_to_3, from_3_to_4,
                                                         from_4_to_5};

int upgrade_newest_format(void)
{
	return 1 + (int)COUNT_OF(steps);
}

void upgrade_save(struct outline *outline, int format)
{
	for (; format < upgrade_newest_format(); format++)
		steps[format - 1](outline);
}
