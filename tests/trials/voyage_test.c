/* The lesson and the choices of a voyage, by the keys of a real terminal. */
#include "core/voyage/choice.h"
#include "draw/text/words.h"
#include "draw/view.h"
#include "feed/demo.h"
#include "saves/fixture.h"
#include "trials/party.h"

#define DOWN "\033[B"
#define LOOK_EVERY MSEC(40)

enum {
	DRIFTERS = 4, /* too few to end the lesson early */
	DRIFTER_RANGE = ROWS(10),
};

/* A part of an 80x24 screen. */
struct area {
	int left, top, right, bottom;
};

static const struct area field = {0, 2, 80, 23}, middle = {20, 4, 60, 20}, radar = {64, 1, 79, 6};

/* The lesson's own words show the things that it speaks of. */
static bool is_an_instruction(const char *row)
{
	const char *word = strstr(row, " to ");

	return word && word < row + strcspn(row, "\n");
}

/* The nearest to `from`, where a column is half a row. */
static bool find(const char *screen, struct area area, const char *text, struct point from,
                 struct point *found)
{
	int least = INT32_MAX;

	for (struct point at = {0, 0}; *screen; screen++) {
		const int gap = abs(at.x - from.x) + 2 * abs(at.y - from.y);

		if (at.x >= area.left && at.x < area.right && at.y >= area.top &&
		    at.y < area.bottom && gap < least && strncmp(screen, text, strlen(text)) == 0 &&
		    !is_an_instruction(screen - at.x)) {
			least = gap;
			*found = (struct point){at.x + (int)strlen(text) / 2, at.y};
		}
		at = *screen == '\n' ? (struct point){0, at.y + 1} : (struct point){at.x + 1, at.y};
	}
	return least < INT32_MAX;
}

static int step_along(int gap, int other_gap)
{
	return 2 * abs(gap) <= abs(other_gap) ? 0 : gap > 0 ? 1 : -1;
}

/* Taps the keypad's digit for the way to the nearest such thing, if the area shows one. */
static bool head_for(struct rig *rig, struct area own, struct area area, const char *text)
{
	const char *screen = rig_screen(rig);
	struct point ship = {(own.left + own.right) / 2, (own.top + own.bottom) / 2};
	struct point goal;

	find(screen, own, "@", ship, &ship);
	if (!find(screen, area, text, ship, &goal))
		return false;

	const int across = goal.x - ship.x;
	const int down = 2 * (goal.y - ship.y);
	rig_type(rig,
	         (char[]){(char)('5' + step_along(across, down) - 3 * step_along(down, across)),
	                  '\0'});
	return true;
}

static long figure_after(struct rig *rig, const char *label)
{
	const char *at = strstr(rig_screen(rig), label);

	return at ? strtol(at + strlen(label), NULL, 10) : 0;
}

/* For a moment, firing. */
static void chase(struct rig *rig, const char *sprite, const char *blip)
{
	if (!head_for(rig, middle, field, sprite) && blip)
		head_for(rig, radar, radar, blip);
	rig_type(rig, " ");
	rig_run_for(rig, LOOK_EVERY);
}

/* Fails the test after the deadline. */
static bool still_lacks(struct rig *rig, const char *text, usec deadline)
{
	REQUIRE(clock_now() < deadline, "no '%s' in:\n%.2500s", text, rig_screen(rig));
	return !party_shows(rig, text);
}

/* With no rock to find a way round, and all the drifters near. */
static void save_an_easy_start(void)
{
	struct save *save = fixture_game(1, 0);
	struct game *game = &save->game;
	int32_t placed = 0;

	game_start(game, (struct setup){1, DIFFICULTY_EASY, 1, HULL_SKIFF}, 1);
	memset(game->terrain.cells, MATERIAL_SPACE, sizeof game->terrain.cells);
	for (struct unit *unit = game->units; unit < game->units + game->unit_slots; unit++) {
		if (unit->kind == UNIT_DRIFTER && placed < DRIFTERS)
			unit->body.position = vec_ahead(
				game->wave.beacon, placed++ * FULL_TURN / DRIFTERS, DRIFTER_RANGE);
		else if (unit->kind != UNIT_SHIP)
			unit_remove(unit);
	}
	game->wave.drifters = DRIFTERS;
	game->voyage.free_cards = 1;
	fixture_plant(DATA, save);
}

static struct rig *continue_game(void)
{
	struct rig *rig = trial_start("exec starshrike --play", (struct rig_options){0});

	AWAIT(rig, "PAUSED");
	rig_type(rig, "p");
	AWAIT_GONE(rig, "PAUSED");
	return rig;
}

/* Enter does nothing in a countdown, nor as the cards first show, nor if it seems to be held. */
static void pick_cards(struct rig *rig)
{
	for (const usec deadline = clock_now() + PATIENCE;
	     !rig_await_text(rig, "WAVE 2", MSEC(800));) {
		REQUIRE(clock_now() < deadline, "no card was taken:\n%.2500s", rig_screen(rig));
		rig_type(rig, "\r");
	}
}

TEST(the_lesson_is_flown_from_the_screen_to_the_first_card)
{
	save_an_easy_start();
	struct rig *rig = continue_game();

	const usec deadline = clock_now() + 6 * PATIENCE;
	AWAIT(rig, "to fly");
	while (still_lacks(rig, "Now tow it", deadline))
		chase(rig, "(o)", "o");
	while (still_lacks(rig, "shoot a raider", deadline))
		chase(rig, "O M", "H");
	while (!party_shows(rig, "5 of 6") && still_lacks(rig, "6 of 6", deadline))
		chase(rig, "-w-", NULL);
	rig_type(rig, "9");
	AWAIT(rig, "6 of 6");
	rig_type(rig, "z");
	AWAIT_GONE(rig, "6 of 6");
	while (still_lacks(rig, "PICK A CARD", deadline)) {
		const bool home = figure_after(rig, "LEFT ") == 0;

		chase(rig, home ? "O M" : "(o)", home ? "H" : "o");
	}
	pick_cards(rig);
	trial_quit(rig);
	ASSERT_RESTORED(rig);
}

/* Leaves the autopilot's game saved at its first cards, and returns them. */
static const enum upgrade *save_at_the_cards(void)
{
	static struct demo demo;

	demo_start(&demo, (struct setup){1, DIFFICULTY_EASY, 1, HULL_SKIFF}, PILOT_EXPERT,
	           BANK_AT_3);
	while (demo.game.wave.phase != PHASE_CARDS) {
		REQUIRE(demo.game.wave.phase != PHASE_OVER, "no card was earned");
		demo_step(&demo);
	}

	struct save *save = fixture_game(1, 0);
	save->game = demo.game;
	fixture_plant(DATA, save);
	return demo.feed.scene.players[0].cards;
}

static struct path cursor_on(const char *name)
{
	return file_path("> ", words_shout(name).text, " <");
}

TEST(a_card_is_picked_by_enter_and_a_game_left_at_the_cards_goes_on_there)
{
	const enum upgrade *cards = save_at_the_cards();
	const char *second = upgrade_card(cards[1])->name;
	struct rig *rig = continue_game();

	AWAIT(rig, cursor_on(upgrade_card(cards[0])->name).text);
	rig_type(rig, " " DOWN);
	AWAIT(rig, cursor_on(second).text);
	trial_quit(rig);

	rig = continue_game();
	AWAIT(rig, cursor_on(second).text);
	pick_cards(rig);
	trial_quit(rig);
	ASSERT_CONTAINS(scratch_read(DATA "/save"), second);
}

/* Moves to the second option, and takes it. */
static void take_the_second(struct rig *rig, const struct scene *scene, int32_t index)
{
	PARTY_AWAIT(scene->wave.ticks > SECONDS(1) / 2);
	rig_type(rig, DOWN);
	PARTY_AWAIT(scene->players[index].cursor == 1);
	rig_type(rig, "\r");
}

PARTY(a_crew_votes_on_the_route_and_each_pilot_picks_a_card)
{
	struct fast_room *room = party_open_room();
	struct game *game = &room->connections.seating.state.match.game;
	const struct scene *scene = fast_room_scene(room);
	struct rig *ann = party_join(true, "ann", "--arena");
	struct rig *bob = party_join(true, "bob", "--arena");

	PARTY_AWAIT(scene->round.starts_in == 0);
	game->voyage.free_cards = 1;
	choice_open(game, PHASE_ROUTE);
	PARTY_SEES(ann, "VOTE");
	const enum sector wanted = scene->voyage.offers[1];

	take_the_second(ann, scene, 0);
	PARTY_SEES(ann, "Waiting for bob");
	take_the_second(bob, scene, 1);
	PARTY_SEES(bob, "PICK A CARD");
	ck_assert_int_eq(scene->voyage.sector, wanted);

	const enum upgrade anns = scene->players[0].cards[1];
	const enum upgrade bobs = scene->players[1].cards[0];
	take_the_second(ann, scene, 0);
	PARTY_SEES(ann, "Waiting for bob");
	ck_assert_int_eq(scene->players[0].upgrades[0], anns);

	/* Bob's time runs out. */
	game->wave.ticks += scene->voyage.choice_left;
	PARTY_SEES(bob, "WAVE 2");
	ck_assert_int_eq(scene->players[1].upgrades[0], bobs);
	party_close_room();
}
