/* What can be read from the picture of a room. */
#include "draw/sky.h"

static int count_of(char glyph, int first_row, int last_row)
{
	int count = 0;

	for (int y = first_row; y <= last_row; y++)
		for (const char *at = sky_row(y); *at; at++)
			count += *at == glyph;
	return count;
}

static const char *radar(void)
{
	static char blips[128];

	blips[0] = '\0';
	for (int y = 2; y <= 6; y++)
		text_append(blips, sizeof blips, "%s", sky_row(y) + 64);
	return blips;
}

TEST(ships_and_chains_are_told_apart_without_colour)
{
	sky_open(MODE_RIVALS);
	sky_put(1, AT(0, 0), 0, 2);
	sky_put(2, AT(0, 5), 0, 3);
	sky_put(8, AT(-10, -5), 0, 0);
	ASSERT_CONTAINS(sky_row(12), "o-o--=@>");
	ck_assert_int_eq(sky_ink("@>"), INK_SHIP);
	ASSERT_CONTAINS(sky_row(17), "2-2-2--=2>");
	ASSERT_CONTAINS(sky_row(16), "Bob");
	ASSERT_CONTAINS(sky_row(6), "Heron (cpu)");
	sky_player(2)->pilot.mending = true;
	ASSERT_CONTAINS(sky_row(17), "2+2+2++=2>");
}

TEST(an_empty_seat_is_nowhere_and_an_away_ship_is_faint)
{
	sky_open(MODE_CREW);
	sky_put(3, AT(5, 5), 0, 0);
	sky_player(3)->pilot.seat = SEAT_AWAY;
	sky_ship(3)->state = STATE_AWAY;
	ck_assert_int_eq(sky_ink(".3."), INK_GREY);
	ASSERT_SHOWS("Cleo (away)");
	ASSERT_CONTAINS(radar(), "3");
	sky_player(3)->pilot.seat = SEAT_EMPTY;
	sky_ship(3)->state = STATE_WRECKED;
	ASSERT_HIDES("3");
	ASSERT_HIDES("Cle");
}

TEST(a_name_gives_way_to_the_field_but_a_call_for_help_does_not)
{
	sky_open(MODE_CREW);
	sky_put(2, AT(-10, 5), 0, 0);
	for (int y = 3; y <= 7; y++)
		if (y != 5)
			sky_add(UNIT_DRIFTER, AT(-10, y));
	ck_assert_int_eq(count_of('B', 2, 22), 0);
	sky_player(2)->pilot.call = CALL_HELP;
	ASSERT_CONTAINS(sky_row(16), "Bob: Help!");
}

TEST(pointers_lead_to_a_call_a_pod_and_the_leader_or_else_the_nearest)
{
	sky_open(MODE_CREW);
	ASSERT_CONTAINS(sky_row(-2), "Eve v");
	sky_player(2)->pilot.call = CALL_FOLLOW;
	sky_pod(3, AT(40, 0));
	ASSERT_CONTAINS(sky_row(-2), "Bob: Follow me v");
	ASSERT_SHOWS("Cleo's pod 12s >>");
	ASSERT_CONTAINS(radar(), "P");
	ASSERT_HIDES("Eve v");

	sky_open(MODE_RIVALS);
	sky_player(7)->pilot.leader = true;
	ASSERT_CONTAINS(sky_row(-2), "*Gus* v");
}

TEST(a_pod_shows_whose_it_is_and_its_air_wherever_it_is)
{
	static const enum unit_state states[] = {STATE_FLEEING, STATE_ROAMING, STATE_TOWED,
	                                         STATE_SEIZED};

	for (size_t i = 0; i < COUNT_OF(states); i++) {
		sky_open(MODE_CREW);
		sky_pod(4, AT(-8, 3))->state = states[i];

		struct scene_unit *shrike = sky_add(UNIT_SHRIKE, AT(-8, 6));
		shrike->state = STATE_HOLDING;
		shrike->state_span = SECONDS(1);
		ASSERT_SHOWS("{4}");
		ASSERT_SHOWS("Dev 12s");
		ck_assert(!strstr(driver_screen(), "(o)") == (states[i] == STATE_SEIZED));
	}
}

TEST(the_crews_spares_are_the_same_for_one_who_is_down)
{
	sky_open(MODE_CREW);
	ASSERT_CONTAINS(sky_row(0), "CREW 45,200  WAVE 2  SPARES 2");
	sky_pod(1, AT(0, 0));
	ASSERT_CONTAINS(sky_row(0), "SPARES 2");
	ASSERT_CONTAINS(sky_row(1), "@:YOU POD");
	ASSERT_SHOWS("{@}");
	ASSERT_CONTAINS(sky_row(-1), "air for 12s. Steer toward a friend; i calls for help");
}

TEST(a_pilot_with_no_pod_is_shown_a_friend_through_the_last_stand)
{
	sky_open(MODE_CREW);
	sky_ship(1)->state = STATE_WRECKED;
	SKY->round.ticks_left = sky_player(1)->pilot.back_in = SECONDS(14);
	ASSERT_SHOWS("LAST STAND: 14");
	ck_assert_int_eq(strstr(sky_row(12), "=2>") - sky_row(12), 39);
	ASSERT_CONTAINS(sky_row(-1), "You will fly again in 14s");
	ck_assert_int_eq(count_of('@', 2, 22), 0);
}

TEST(a_round_of_rivals_counts_down_to_its_start_and_its_end)
{
	sky_open(MODE_RIVALS);
	ASSERT_CONTAINS(sky_row(0), "TIME 1:23  SCORE 1,250  8TH");
	ASSERT_HIDES("WAVE");
	SKY->round.starts_in = SECONDS(1) + 1;
	ASSERT_SHOWS("ROUND 3 STARTS IN 2");
	SKY->round.starts_in = SKY->wave.ticks = 0;
	ASSERT_SHOWS("GO!");
	ASSERT_HIDES("WAVE");
	SKY->wave.ticks = SECONDS(179);
	SKY->round.ticks_left = 1;
	ASSERT_SHOWS("THE ROUND ENDS IN 1");
	ck_assert_int_eq(sky_ink("0:01"), INK_GOLD_PLATE);
}

TEST_EACH(the_standings_always_have_the_leader_and_the_one_who_looks, 3)
{
	static const int widths[] = {40, 80, 160};

	sky_open(MODE_RIVALS);
	driver_resize(widths[nth], 24);
	sky_player(8)->pilot.leader = true;
	ASSERT_CONTAINS(sky_row(1), nth == 2 ? " 8:*Heron (cpu)* 10,000  7:Gus 8,750"
	                                     : " 8:*cpu* 10.0k  7:Gus 8.7k");
	ASSERT_CONTAINS(sky_row(1), nth == 2 ? "@:YOU 1,250" : "@:YOU 1.2k");
}

TEST(eight_people_all_have_a_place_in_the_standings_at_80_columns)
{
	sky_open(MODE_RIVALS);
	for (int32_t player = 1; player <= MAX_PLAYERS; player++) {
		sky_player(player)->pilot.seat = SEAT_PERSON;
		sky_player(player)->pilot.name = (struct pilot_name){"Bartholomew"};
		sky_player(player)->score = 10000 * player;
	}
	sky_player(8)->pilot.leader = true;
	ASSERT_CONTAINS(
		sky_row(1),
		" 8:*Bart.* 80.0k  7:Bart. 70.0k  6:60k  5:50k  4:40k  3:30k  2:20k  @:YOU 10.0k");
}

TEST_EACH(no_name_in_the_standings_is_cut_to_read_as_another, 2)
{
	sky_open(nth ? MODE_CREW : MODE_RIVALS);
	sky_player(6)->pilot.name = (struct pilot_name){"Pilot 1"};
	sky_player(7)->pilot.name = (struct pilot_name){"Pilot 12"};
	sky_player(5)->pilot.name = (struct pilot_name){"Pilot 1 again"};
	for (int width = 40; width <= 160; width++) {
		driver_resize(width, 24);
		ASSERT_LACKS(sky_row(1), "7:Pilot 1 ");
		ASSERT_LACKS(sky_row(1), "5:Pilot 1  ");
		ASSERT_LACKS(sky_row(1), ":Pilot  ");
	}
	driver_resize(80, 24);
	ASSERT_CONTAINS(sky_row(1), nth ? "7:Pilo.12" : "7:Pi.12");
}

TEST(the_standings_have_each_pilot_in_the_colour_of_their_ship)
{
	sky_open(MODE_CREW);
	ck_assert_int_eq(sky_ink("2:Bob"), INK_PILOT_PLATE + 1);
	ck_assert_int_eq(sky_ink(":Bob"), INK_PILOT + 1);
	ck_assert_int_eq(sky_ink(":Gus"), INK_PILOT + 6);
}

TEST(three_computer_pilots_keep_their_names_at_80_columns)
{
	sky_open(MODE_RIVALS);
	for (int32_t player = 2; player <= MAX_PLAYERS; player++) {
		sky_player(player)->pilot.seat = player <= 4 ? SEAT_COMPUTER : SEAT_EMPTY;
		sky_player(player)->pilot.name = (struct pilot_name){"Bittern"};
		sky_player(player)->score = 10000 * player;
	}
	ASSERT_CONTAINS(sky_row(1),
	                "4:Bittern cpu 40.0k  3:Bittern cpu 30.0k  2:Bittern cpu 20.0k");
}

TEST(a_slow_link_is_spared_names_but_not_what_it_takes_to_play)
{
	sky_open_busy(MODE_RIVALS);
	ASSERT_SHOWS("haven");
	ck_assert_int_eq(count_of('B', 2, 22), 1);
	driver_detail = DETAIL_BARE;
	ASSERT_HIDES("haven");
	ck_assert_int_eq(count_of('B', 2, 22), 0);
	ASSERT_SHOWS("<2=");
	ASSERT_SHOWS("*Heron (cpu)*");
}

TEST(the_podium_tells_what_each_did_and_marks_the_one_who_looks)
{
	sky_open(MODE_RIVALS);
	sky_finish();
	ASSERT_SHOWS("Heron (cpu) WINS");
	ASSERT_SHOWS("SCORE HOME STOLE LOST CHAIN WRECKS WINS");
	ASSERT_SHOWS(">8 Ann              1,250   11    41   51    21     81   91");
	ASSERT_SHOWS("Next round in 9");
	sky_player(7)->pilot.won = true;
	ASSERT_SHOWS("2 SHARE THE WIN");
	sky_player(7)->pilot.won = sky_player(8)->pilot.won = false;
	ASSERT_SHOWS("NOBODY WINS");

	sky_open(MODE_CREW);
	sky_finish();
	ASSERT_SHOWS("45,200 points, wave 2, in 1:40");
	ASSERT_SHOWS("SCORE HOME SAVES ASSISTS CHAIN KILLS WRECKS");
	ASSERT_SHOWS("Bob              2,500   12    62      72    22    32     82");
}

static const char *const odd_names[] = {
	"",
	"   ",
	"\033[2J\a\r\n%s%n",
	"\xff\xfe\xc0",
	"\xcc\x81\xcc\x81",
	"WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
	"\xe9\xb3\xa5\xe9\xb3\xa5\xe9\xb3\xa5\xe9\xb3\xa5\xe9\xb3\xa5\xe9\xb3\xa5\xe9\xb3\xa5\xe9\xb3\xa5"};

TEST_EACH(no_name_reaches_the_terminal_raw_or_bends_the_podium, 2 * COUNT_OF(odd_names))
{
	sky_open_busy(nth % 2 ? MODE_CREW : MODE_RIVALS);
	for (int32_t player = 1; player <= MAX_PLAYERS; player++)
		memcpy(sky_player(player)->pilot.name.text, odd_names[nth / 2],
		       strlen(odd_names[nth / 2]) + 1);
	sky_tell(EVENT_SAVED, 2, 3, 0);
	ASSERT_CONTAINS(sky_row(-1), " saved ");
	for (int i = 0; i < canvas.width * canvas.height; i++)
		ck_assert(canvas.cells[i].glyph >= ' ' && canvas.cells[i].glyph != 0x7f);

	int column = 0;
	int rows = 0;
	sky_finish();
	driver_resize(40, 16);
	driver_screen();
	for (int y = 2; y < canvas.height; y++) {
		const struct cell *row = canvas_row(&canvas, y);

		for (int x = 1; x + 5 < canvas.width; x++) {
			if (row[x].glyph != ',' || row[x + 3].glyph != '0' ||
			    row[x + 4].glyph != ' ' || row[x + 5].glyph != ' ')
				continue;
			ck_assert(rows++ == 0 || x == column);
			column = x;
		}
	}
	ck_assert_int_eq(rows, MAX_PLAYERS);
}
