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

static void set_word(struct outline *outline, struct line *section, const char *name,
                     const char *word)
{
	outline_remove(section, name);
	outline_add(outline, section, name, word);
}

static void set_number(struct outline *outline, struct line *section, const char *name, int number)
{
	char text[16];

	text_format(text, sizeof text, "%d", number);
	set_word(outline, section, name, text);
}

/* Negative if it is missing or damaged, which is left for the parser to report. */
static int small_number(const struct line *section, const char *name)
{
	const char *text = outline_value(section, name);
	int64_t number;

	return text && text_to_number(text, 0, 9999, &number) ? (int)number : -1;
}

/* An earlier game has been in the first sector all along, and stays there until its next fight. It
 * is owed the cards that its waves would have earned. */
static void put_it_on_a_voyage(struct outline *outline, struct line *game)
{
	static const char *const route[] = {"route-1", "route-2", "route-3"};
	const int passed = small_number(game, "wave") - 1;

	if (passed < 0)
		return;
	outline_add(outline, game, "sector", "shallows");
	for (int i = 0; i < (int)COUNT_OF(route) && i <= passed / 5; i++)
		outline_add(outline, game, route[i], "shallows");
	set_number(outline, game, "moults", passed / 5);
	set_number(outline, game, "credit", passed * 2200);
	outline_add(outline, game, "saved",
	            outline_value(outline_section(outline->start, "player"), "rescued"));
}

/* In format 4 a fight ends with a lost ship, and speeds the shrike up as it goes on. */
static void resume_the_fight(struct outline *outline, struct line *game)
{
	if (outline_value(game, "hunt-ticks"))
		set_number(outline, game, "hunt-ticks", 0);
	if (!outline_is(game, "hunt", "over"))
		return;
	set_word(outline, game, "hunt", "ships");
	if (outline_is(game, "phase", "tally"))
		set_word(outline, game, "phase", "flying");
}

/* Format 5 is a voyage. Fights give the extra ships, and frenzy is counted in hundredths. */
static void from_4_to_5(struct outline *outline)
{
	struct line *game = outline_section(outline->start, "game");

	put_it_on_a_voyage(outline, game);
	if (outline_is(game, "wave-kind", "fight"))
		resume_the_fight(outline, game);
	FOR_EACH_SECTION (player, outline, "player")
		outline_remove(player, "extra-ships");
	FOR_EACH_SECTION (unit, outline, "unit")
		if (small_number(unit, "frenzy") > 0)
			set_number(outline, unit, "frenzy", 100 * small_number(unit, "frenzy"));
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
