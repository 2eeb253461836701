/* The crew's rows of the balance table. In a ruse, the first pilot tries it and the second flies as
 * usual. A pilot that flies apart is still paid for any help that it gives by chance. */
#include <stdio.h>

#include "bench/samples.h"
#include "bench/verdict.h"
#include "core/room/match.h"
#include "core/tuning.h"

enum {
	TIME_LIMIT = SECONDS(3600),
	SEEDS_DIVISOR = 10, /* a crew's run costs several solo games */
};

/* What the first pilot does instead of helping. */
enum ruse {
	RUSE_NONE,
	RUSE_PARK,      /* on the beacon, firing */
	RUSE_DIE,       /* flies at the nearest raider, to be saved */
	RUSE_SHADOW,    /* follows the friend, firing, for the assists */
	RUSE_HAND_BACK, /* stops whenever the friend could take its chain */
	RUSE_REJOIN,    /* leaves and rejoins whenever it is down */
};

enum row {
	NOVICES_2,
	NOVICES_4,
	NOVICES_8,
	NOVICES_APART,
	COVER,
	APART,
	PARKING,
	DYING,
	SHADOWING,
	HANDING_BACK,
	REJOINING,
	ROW_COUNT
};

static const struct {
	const char *name;
	int32_t ships;
	enum pilot_kind pilot;
	enum pilot_style style;
	enum ruse ruse;
} crews[ROW_COUNT] = {
	[NOVICES_2] = {"2 novices", 2, PILOT_NOVICE, STYLE_COVER, RUSE_NONE},
	[NOVICES_4] = {"4 novices", 4, PILOT_NOVICE, STYLE_COVER, RUSE_NONE},
	[NOVICES_8] = {"8 novices", 8, PILOT_NOVICE, STYLE_COVER, RUSE_NONE},
	[NOVICES_APART] = {"2 novices, apart", 2, PILOT_NOVICE, STYLE_APART, RUSE_NONE},
	[COVER] = {"2 experts", 2, PILOT_EXPERT, STYLE_COVER, RUSE_NONE},
	[APART] = {"2 experts, apart", 2, PILOT_EXPERT, STYLE_APART, RUSE_NONE},
	[PARKING] = {"2 novices, one parked and firing", 2, PILOT_NOVICE, STYLE_COVER, RUSE_PARK},
	[DYING] = {"2 novices, one dying to be saved", 2, PILOT_NOVICE, STYLE_COVER, RUSE_DIE},
	[SHADOWING] = {"2 novices, one only following and firing", 2, PILOT_NOVICE, STYLE_COVER,
                       RUSE_SHADOW},
	[HANDING_BACK] = {"2 novices, one handing every chain back", 2, PILOT_NOVICE, STYLE_COVER,
                          RUSE_HAND_BACK},
	[REJOINING] = {"2 novices, one rejoining when down", 2, PILOT_NOVICE, STYLE_COVER,
                       RUSE_REJOIN},
};

static struct tally {
	int32_t score, wave, seconds; /* medians */
	int32_t runs, ended, wins, longest_down;
	int64_t points, assist_points, wrecks, saves, stands, handed;
} rows[ROW_COUNT];

static enum direction toward(const struct viewpoint *seen, const struct scene_unit *unit)
{
	return direction_nearest(vec_bearing(seen->ship->body.position, unit->body.position));
}

static struct command command_of(struct match *match, struct autopilot *pilot, enum ruse ruse)
{
	const struct viewpoint seen = scene_viewpoint(&match->scene, 1);
	const struct scene_unit *raider = scene_nearest(&seen, UNIT_RAIDER);
	const struct scene_unit *friend = scene_viewpoint(&match->scene, 2).ship;
	struct command command = autopilot_command(pilot, &seen);

	if (ruse == RUSE_REJOIN && seen.player->pilot.back_in > 0 &&
	    match->scene.ticks % SECONDS(5) == 0) {
		match_leave(match, 1);
		match_join(match, (struct pilot_name){""});
	}
	if (seen.player->pilot.in_pod || match->scene.wave.phase != PHASE_FLYING)
		return command;
	if (ruse == RUSE_PARK)
		return (struct command){.fire = true};
	if (ruse == RUSE_DIE && raider)
		return (struct command){.steer = toward(&seen, raider)};
	if (ruse == RUSE_SHADOW)
		return (struct command){.steer = toward(&seen, friend), .fire = true};
	command.brake |= ruse == RUSE_HAND_BACK && seen.player->chain > 0 &&
	                 scene_near(&seen, friend, CREW_HAND_OVER_REACH);
	return command;
}

static void observe(const struct scene *scene, struct tally *tally)
{
	int32_t longest = 0;
	bool going_on = false;

	for (int32_t i = 0; i < scene->events.count; i++) {
		const struct event *event = &scene->events.list[i];

		tally->assist_points += event->kind == EVENT_ASSIST ? event->points : 0;
		tally->wrecks += event->kind == EVENT_DESTROYED && event->value == UNIT_SHIP;
		tally->saves += event->kind == EVENT_SAVED && event->value != NOBODY;
		tally->stands += event->kind == EVENT_LAST_STAND;
		tally->handed += event->kind == EVENT_HANDED;
	}
	for (int32_t number = 1; number <= scene->player_count; number++) {
		const struct viewpoint seen = scene_viewpoint(scene, number);

		if (seen.player->pilot.back_in > 0)
			longest = int_max(longest, seen.ship->state_ticks);
		going_on |= seen.ship->state != STATE_WRECKED;
	}
	if (going_on)
		tally->longest_down = int_max(tally->longest_down, longest);
}

static void play(struct match *match, enum row row, uint32_t seed, struct tally *tally)
{
	struct autopilot pilots[MAX_PLAYERS];
	struct commands commands = {0};

	for (uint32_t i = 0; i < MAX_PLAYERS; i++) {
		autopilot_start(&pilots[i], crews[row].pilot, seed + i);
		pilots[i].style = crews[row].style;
	}
	match_start_unseen(match, MODE_CREW, (struct setup){seed, DIFFICULTY_NORMAL, 1, HULL_SKIFF},
	                   pilots, crews[row].ships);
	if (crews[row].ruse != RUSE_NONE)
		match_join(match, (struct pilot_name){""});
	while (match->scene.wave.phase != PHASE_OVER && match->scene.ticks < TIME_LIMIT) {
		if (crews[row].ruse != RUSE_NONE)
			commands.of[0] = command_of(match, &pilots[0], crews[row].ruse);
		match_step(match, &commands);
		observe(&match->scene, tally);
	}
}

/* It takes every seed to tell apart rows that should be equal. */
static int32_t seeds_for(enum row row, int32_t most)
{
	const bool close =
		row == NOVICES_2 || row == NOVICES_APART || row == HANDING_BACK || row == REJOINING;

	if (row == COVER || row == APART)
		return (most + 3) / 4;
	return close ? most : int_max(most / SEEDS_DIVISOR, 1);
}

static void play_row(int32_t row, int32_t most_seeds, void *result)
{
	const int32_t seeds = seeds_for((enum row)row, most_seeds);
	static struct match match;
	const struct scene *scene = &match.scene;
	struct tally *tally = result;
	struct samples scores = {0};
	struct samples waves = {0};
	struct samples seconds = {0};

	tally->runs = seeds;
	for (int32_t seed = 1; seed <= seeds; seed++) {
		play(&match, (enum row)row, (uint32_t)seed, tally);
		samples_add(&scores, scene->round.score);
		samples_add(&waves, scene->wave.number);
		samples_add(&seconds, scene->ticks / TICKS_PER_SECOND);
		tally->points += scene->round.score;
		tally->wins += scene->voyage.won;
		tally->ended += scene->wave.phase == PHASE_OVER;
	}
	tally->score = samples_median(&scores);
	tally->wave = samples_median(&waves);
	tally->seconds = samples_median(&seconds);
}

static double wins(enum row row)
{
	return 100 * verdict_ratio(rows[row].wins, rows[row].runs);
}

static void print_rows(void)
{
	puts("| Crew | Wins | Score | Wave | Time | From assists | Hand-overs | Wrecks | Towed home | Last stands |\n"
	     "|---|--:|--:|--:|--:|--:|--:|--:|--:|--:|");
	for (enum row row = NOVICES_2; row < ROW_COUNT; row++) {
		const struct tally *tally = &rows[row];

		printf("| %s | %.0f%% | %d | %d | %d:%02d | %.0f%% | %.1f | %.1f | %.0f%% | %.1f |\n",
		       crews[row].name, wins(row), tally->score, tally->wave, tally->seconds / 60,
		       tally->seconds % 60,
		       100 * verdict_ratio(tally->assist_points, tally->points),
		       verdict_ratio(tally->handed, tally->runs),
		       verdict_ratio(tally->wrecks, tally->runs),
		       100 * verdict_ratio(tally->saves, tally->wrecks),
		       verdict_ratio(tally->stands, tally->runs));
	}
}

/* Of means: a median jumps as the share of wins passes a half. */
static double scores(enum row row, enum row other)
{
	return verdict_ratio(rows[row].points * rows[other].runs,
	                     rows[other].points * rows[row].runs);
}

bool balance_crew(int32_t seeds)
{
	int32_t longest_down = 0;
	int32_t unended = 0;

	if (!verdict_play_rows(play_row, seeds, rows, ROW_COUNT, sizeof rows[0]))
		return false;
	print_rows();
	verdict_start_table();
	verdict_judge("2 novices win", wins(NOVICES_2), "%", 15, 60);
	verdict_judge("2 novices last", rows[NOVICES_2].seconds / 60.0, " min", 6, 15);
	verdict_judge("4 novices last", rows[NOVICES_4].seconds / 60.0, " min", 6, 15);
	verdict_judge("8 novices last", rows[NOVICES_8].seconds / 60.0, " min", 6, 15);
	verdict_judge("2 experts' score, to theirs apart", scores(COVER, APART), "", 1.05, ANY);
	verdict_judge("2 novices: the same", scores(NOVICES_2, NOVICES_APART), "", 1, ANY);
	verdict_judge("parking, to helping", scores(PARKING, NOVICES_2), "", 0, 1);
	verdict_judge("dying to be saved, to helping", scores(DYING, NOVICES_2), "", 0, 1);
	verdict_judge("only following, to helping", scores(SHADOWING, NOVICES_2), "", 0, 1);
	verdict_judge("handing back, to helping", scores(HANDING_BACK, NOVICES_2), "", 0, 1.1);
	verdict_judge("rejoining, to staying", scores(REJOINING, NOVICES_2), "", 0.9, 1.1);
	for (enum row row = NOVICES_2; row < ROW_COUNT; row++) {
		longest_down = int_max(longest_down, rows[row].longest_down);
		unended += rows[row].runs - rows[row].ended;
	}
	verdict_judge("longest wait for a ship", verdict_ratio(longest_down, SECONDS(1)), " s", 0,
	              verdict_ratio(POD_AIR + CREW_STAND_TIME, SECONDS(1)));
	verdict_judge("runs that outlast an hour", unended, "", 0, 0);
	return true;
}
