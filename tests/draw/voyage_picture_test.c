#include "draw/choice/art.h"
#include "draw/glyphs.h"
#include "draw/sky.h"

static const int sizes[][2] = {{40, 16}, {80, 24}, {160, 45}};

static void open_voyage(bool crew, int size)
{
	sky_open_voyage(crew);
	driver_resize(sizes[size][0], sizes[size][1]);
}

/* Whether each of its words is on the screen, wherever the lines have been broken. */
static void assert_shows_words(const char *text)
{
	for (const char *at = text; *at; at += strspn(at, " ")) {
		char word[40];

		text_format(word, sizeof word, "%.*s", (int)strcspn(at, " "), at);
		ASSERT_SHOWS(word);
		at += strlen(word);
	}
}

TEST_EACH(every_card_shows_its_family_name_and_whole_line_beside_a_full_build, 6)
{
	open_voyage(nth % 2, nth / 2);
	sky_offer(PHASE_CARDS);
	for (int i = 0; i < UPGRADE_SLOTS; i++)
		sky_player(1)->upgrades[i] = i % 2 ? UPGRADE_SLIPSTREAM : UPGRADE_BROADSIDE;
	SKY->voyage.cards_earned = MAX_UPGRADES;
	for (enum upgrade upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT; upgrade++) {
		const struct upgrade_card *card = upgrade_card(upgrade);

		sky_player(1)->cards[0] = sky_player(1)->cards[1] = sky_player(1)->cards[2] =
			upgrade;
		ASSERT_SHOWS(words_shout(card->name).text);
		ASSERT_SHOWS(upgrade_family_name((int32_t)card->family));
		assert_shows_words(card->text);
		ASSERT_SHOWS("[?]");
	}
}

TEST_EACH(every_sector_shows_its_threat_and_its_pay, 6)
{
	open_voyage(nth % 2, nth / 2);
	sky_offer(PHASE_ROUTE);
	for (enum sector sector = SECTOR_SHALLOWS + 1; sector < SECTOR_COUNT; sector++) {
		SKY->voyage.offers[0] = SKY->voyage.offers[1] = sector;
		assert_shows_words(sector_card(sector)->threat);
		assert_shows_words(sector_card(sector)->pay);
	}
	ASSERT_SHOWS(nth / 2 == 0 ? "SHALLOWS > BELT > ?" : "o===V=@>o . o");
	ASSERT_SHOWS("swallows all");
}

TEST_EACH(the_ending_has_the_grade_the_route_the_build_and_both_options, 6)
{
	open_voyage(nth % 2, nth / 2);
	sky_offer(PHASE_ENDING);
	for (int i = 2; i < MAX_UPGRADES; i++)
		sky_player(1)->upgrades[i] = UPGRADE_BROADSIDE;
	assert_shows_words("GRADE 84% SHALLOWS TIDE SKIFF stinger, magnet, LAND FLY");
	ASSERT_SHOWS("GRADE A");
	ASSERT_SHOWS("112 drifters saved");
}

TEST(a_crew_sees_the_time_the_votes_and_who_is_still_to_decide)
{
	open_voyage(true, 0);
	sky_offer(PHASE_ROUTE);
	ASSERT_SHOWS(" 7s ");
	ASSERT_SHOWS(" @ 4 6 8 ");
	ASSERT_SHOWS("Enter votes");
	sky_player(1)->decided = true;
	ASSERT_SHOWS("Waiting for Cleo and 4 more");
}

TEST(a_watcher_is_told_of_no_keys)
{
	open_voyage(false, 1);
	SKY->wave.lesson = LESSON_BRAKE;
	ASSERT_SHOWS("Press z to brake");
	sky_watch();
	ASSERT_HIDES("Press");
	sky_offer(PHASE_CARDS);
	ASSERT_SHOWS("PICK A CARD");
	ASSERT_HIDES("Steer");
}

TEST_EACH(no_news_buries_the_lesson_and_it_points_to_what_it_means, 3)
{
	open_voyage(false, nth);
	SKY->wave.lesson = LESSON_TOW;
	sky_add(UNIT_DRIFTER, AT(5, 3));
	sky_tell(EVENT_EXTRA_SHIP, 1, 0, 0);
	sky_tell(EVENT_LEARNT, 1, 0, 0);
	ASSERT_SHOWS("EXTRA SHIP");
	ASSERT_SHOWS("Fly into a drifter");
	ASSERT_SHOWS("Good!  2 of 6");
	ASSERT_SHOWS("v HERE v");
}

TEST(armour_shows_on_the_shrike_and_in_the_gauge_with_what_the_chain_would_break)
{
	open_voyage(false, 1);
	sky_fight();
	ASSERT_SHOWS("ARMOUR ]]]]]]]]... 8");
	ASSERT_SHOWS("[=][=] 'V' [=][=]");
	ASSERT_SHOWS("This chain will crack it");
	SKY->wave.fight.armour = 10;
	ASSERT_SHOWS("breaks 9 of 10 plates");
	sky_tell(EVENT_STRUCK, 1, 3, 0);
	ASSERT_SHOWS("3 plates off");

	SKY->wave.fight.armour = 0;
	SKY->wave.hunt = HUNT_SHIPS;
	sky_player(1)->ship_hunted = true;
	sky_wait(SECONDS(4));
	ASSERT_HIDES("ARMOUR");
	ASSERT_HIDES("home");
	ASSERT_SHOWS("Keep away; brake and shoot (z)");
}

TEST(only_the_last_form_dies_but_in_an_old_recording_each_does)
{
	open_voyage(false, 1);
	sky_fight();
	SKY->wave.fight.health_percent = 0;
	SKY->wave.phase = PHASE_TALLY;
	ASSERT_SHOWS("THE BUTCHER SHEDS ITS SKIN");
	SKY->wave.fight.boss = BOSS_WIDOW;
	ASSERT_SHOWS("THE GREY WIDOW IS DEAD");
	SKY->wave.fight.boss = BOSS_BUTCHER;
	SKY->voyage = (struct scene_voyage){.sector = SECTOR_NONE};
	ASSERT_SHOWS("THE BUTCHER IS DEAD");
	ASSERT_HIDES("/15");
}

TEST(fog_hides_what_is_far_but_no_attack_and_the_pointers_stay)
{
	open_voyage(false, 1);
	struct scene_unit *raider = sky_add(UNIT_RAIDER, AT(-14, 3));
	sky_add(UNIT_DRIFTER, AT(14, 2));
	ASSERT_SHOWS("-w-");
	ASSERT_SHOWS("(o)");
	ASSERT_CONTAINS(sky_row(3) + 64, "@");
	SKY->voyage.sight = ROWS(10);
	ASSERT_HIDES("-w-");
	ASSERT_HIDES("(o)");
	ASSERT_LACKS(sky_row(3), "@");
	ASSERT_SHOWS("drifter >>");
	ASSERT_SHOWS("<< home");
	raider->state = STATE_ATTACKING;
	ASSERT_SHOWS("*W*");
}

/* How many cells of a row are in this ink. */
static int cells_in(int y, enum ink ink)
{
	int cells = 0;

	driver_screen();
	for (int x = 0; x < canvas.width; x++)
		cells += canvas_row(&canvas, int_wrap(y, canvas.height))[x].ink == ink;
	return cells;
}

TEST(the_bars_have_the_place_the_build_and_the_next_card_and_mark_what_acts)
{
	open_voyage(false, 2);
	ASSERT_CONTAINS(sky_row(0), "WAVE 7/15");
	ASSERT_CONTAINS(sky_row(-1), "STINGER MAGNET  UPGRADE");
	ck_assert_int_eq(cells_in(-1, INK_GREEN_PLATE), 5);
	sky_tell(EVENT_UPGRADE_ACTED, 1, UPGRADE_STINGER, 0);
	ck_assert_int_eq(cells_in(-1, INK_ORANGE_PLATE), strlen("STINGER"));
	SKY->voyage.cards_earned++;
	driver_resize(40, 16);
	ASSERT_CONTAINS(sky_row(-1), "++  UPGRADE!");
}

TEST(no_message_pushes_the_build_or_a_gauge_off_the_bottom_bar)
{
	open_voyage(false, 1);
	sky_player(1)->chain_hunted = true;
	sky_tell(EVENT_AMMO, 1, SHOT_RICOCHET, 0);
	ASSERT_CONTAINS(sky_row(-2), glyphs_shot(SHOT_RICOCHET)->about);
	ASSERT_CONTAINS(sky_row(-1), "FRENZY");
	ASSERT_CONTAINS(sky_row(-1), "++  UPGRADE");
	sky_add(UNIT_RAIDER, AT(-10, 10));
	ASSERT_CONTAINS(sky_row(-2), "-w-");
}

TEST(a_long_message_passes_behind_a_link)
{
	open_voyage(false, 0);
	sky_put(1, AT(0, 0), DEGREES(90), 10);

	const int links = cells_in(-2, INK_DRIFTER);
	ck_assert_int_eq(links, 1);
	sky_tell(EVENT_AMMO, 1, SHOT_RICOCHET, 0);
	ASSERT_CONTAINS(sky_row(-2), "RICOCHET");
	ck_assert_int_eq(cells_in(-2, INK_DRIFTER), links);
}

TEST_EACH(the_frenzy_gauge_fills_on_any_screen_with_or_without_a_sky, 6)
{
	const int row = nth / 2 == 0 ? 0 : -1;

	open_voyage(false, nth / 2);
	canvas.own_background = nth % 2;
	ASSERT_HIDES("FRENZY");
	sky_player(1)->chain_hunted = true;
	sky_add(UNIT_SHRIKE, AT(5, 3))->frenzy = 50;
	ASSERT_CONTAINS(sky_row(row), "FRENZY");
	ck_assert_int_eq(cells_in(row, INK_MAGENTA_PLATE), nth / 2 == 0 ? 4 : 6);
}

TEST(a_pick_is_told_and_lit_in_the_build)
{
	open_voyage(false, 1);
	sky_tell(EVENT_PICKED, 1, UPGRADE_STINGER, 0);
	ASSERT_CONTAINS(sky_row(-1), "STINGER fitted");
	ck_assert_int_eq(sky_ink("++  UP"), INK_ORANGE_PLATE);
}

TEST(no_news_of_a_death_or_an_enemy_is_in_the_colour_that_kills)
{
	open_voyage(false, 1);
	sky_add(UNIT_RAIDER, AT(5, 3));
	sky_wait(1);
	ASSERT_CONTAINS(sky_row(-1), "RAIDER");
	ck_assert_int_eq(cells_in(-1, INK_DANGER), 0);
	sky_tell(EVENT_DESTROYED, 1, UNIT_SHIP, 0);
	ASSERT_CONTAINS(sky_row(-1), "Ship lost");
	ck_assert_int_eq(cells_in(-1, INK_DANGER), 0);
}

TEST_EACH(the_menu_lists_a_full_build_and_leaves_the_ship_in_sight, 3)
{
	open_voyage(true, nth);
	for (int i = 2; i < MAX_UPGRADES; i++)
		sky_player(1)->upgrades[i] = UPGRADE_SLIPSTREAM;
	ASSERT_HIDES("YOUR UPGRADES");
	driver_type("p");
	ASSERT_SHOWS("YOUR UPGRADES");
	ASSERT_SHOWS(nth == 0 ? "stinger, magnet" : upgrade_card(UPGRADE_MAGNET)->text);
	ASSERT_SHOWS("=@>");
}

TEST(every_card_has_a_picture)
{
	for (enum upgrade upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT; upgrade++)
		ck_assert_msg(art_of_upgrade(upgrade)->rows[1], "%s", upgrade_card(upgrade)->name);
	for (enum sector sector = SECTOR_SHALLOWS + 1; sector < SECTOR_COUNT; sector++)
		ck_assert_msg(art_of_sector(sector)->rows[1], "%s", sector_card(sector)->name);
}

TEST(a_banner_and_a_lesson_pass_behind_an_enemy)
{
	open_voyage(false, 1);
	SKY->wave.ticks = 0;
	SKY->wave.lesson = LESSON_BRAKE;
	sky_add(UNIT_RAIDER, AT(0, 4));
	sky_add(UNIT_GUNNER, AT(0, -4))->hostile = true;
	ASSERT_CONTAINS(sky_row(16), "WAVE");
	ASSERT_CONTAINS(sky_row(16), "w");
	ASSERT_CONTAINS(sky_row(8), "Press");
	ASSERT_CONTAINS(sky_row(8), glyphs_unit(UNIT_GUNNER)->sprite);
}

TEST_EACH(the_tally_keeps_to_the_foot_of_the_field, 3)
{
	open_voyage(false, nth);
	SKY->wave.phase = PHASE_TALLY;
	SKY->wave.rescued = 7;
	SKY->wave.eaten = 2;
	ASSERT_CONTAINS(sky_row(-3), "WAVE 7 CLEARED");
	ASSERT_CONTAINS(sky_row(-2), nth == 0 ? "7 of 9 home  2 eaten" : "o o x x  7 of 9 home");
}

TEST(a_sector_is_announced_by_its_first_wave)
{
	open_voyage(false, 0);
	SKY->wave.ticks = 0;
	ASSERT_SHOWS("WAVE 7: THE BELT");
	SKY->wave.number = 6;
	ASSERT_SHOWS("SECTOR 2: THE BELT");
	ASSERT_SHOWS(sector_card(SECTOR_BELT)->threat);
}

TEST(a_figure_in_a_picture_is_the_one_in_the_words_of_its_card)
{
	int figures = 0;

	for (int upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT; upgrade++) {
		for (int y = 0; y < ART_ROWS; y++) {
			const char *row = art_of_upgrade(upgrade)->rows[y];
			const char *figure = row ? strpbrk(row, "+x") : NULL;
			char words[8];

			if (!figure || figure[1] < '1' || figure[1] > '9')
				continue;
			snprintf(words, sizeof words, "%.*s", (int)strcspn(figure + 1, " "),
			         figure + 1);
			ASSERT_CONTAINS(upgrade_card(upgrade)->text,
			                strncmp(figure, "x2", 2) == 0 ? "double" : words);
			figures++;
		}
	}
	ck_assert_int_gt(figures, 0);
}
