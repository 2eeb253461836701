/* The rivals' rows of the balance table. In each, the first seat is the one on trial, against
 * novices who play a mixed game unless the row says otherwise. A drifter is stolen if it is banked
 * by another pilot than its finder, without having been adrift for RIVALS_CLAIM_TIME in between. */
#include <stdio.h>

#include "bench/verdict.h"
#include "core/room/match.h"
#include "core/tuning.h"

enum row {
	NOVICES,
	EXPERTS,
	EXPERT,
	ROBBER,
	CAMPER,
	GATHERER,
	EXPERT_ROBBER,
	EXPERT_CAMPER,
	SINGLES,
	HOARDER,
	PARKED,
	FARMER,
	TRADERS,
	LATECOMER,
	EIGHT,
	ROW_COUNT
};

enum trick {
	TRICK_NONE,
	TRICK_PARK,  /* stays at the beacon, firing */
	TRICK_FARM,  /* sees no drifters, and hunts enemies */
	TRICK_TRADE, /* it and the second seat rob only each other */
	TRICK_LATE,  /* sits down half way through */
};

enum {
	SAMPLE_EVERY = MILLISECONDS(500),
};

static const struct contest {
	const char *name;
	int32_t rounds_percent; /* of the seeds: close questions get more */
	int32_t ships;
	enum pilot_kind first, others;
	enum pilot_style style;
	enum bank_rule bank;
	enum trick trick;
} contests[ROW_COUNT] = {
#define NOVICE(name, percent, style, bank, trick)                                                  \
	{                                                                                          \
		name, percent, 4, PILOT_NOVICE, PILOT_NOVICE, style, bank, trick                   \
	}
#define AN_EXPERT(name, percent, others, style)                                                    \
	{                                                                                          \
		name, percent, 4, PILOT_EXPERT, others, style, BANK_ADAPTIVE, TRICK_NONE           \
	}
	[NOVICES] = NOVICE("four novices", 100, STYLE_MIXED, BANK_ADAPTIVE, TRICK_NONE),
	[EXPERTS] = AN_EXPERT("four experts", 15, PILOT_EXPERT, STYLE_MIXED),
	[EXPERT] = AN_EXPERT("expert", 50, PILOT_NOVICE, STYLE_MIXED),
	[ROBBER] = NOVICE("only robbing", 25, STYLE_ROB, BANK_ADAPTIVE, TRICK_NONE),
	[CAMPER] = NOVICE("only camping", 25, STYLE_CAMP, BANK_ADAPTIVE, TRICK_NONE),
	[GATHERER] = NOVICE("only gathering", 15, STYLE_APART, BANK_ADAPTIVE, TRICK_NONE),
	[EXPERT_ROBBER] = AN_EXPERT("among experts, only robbing", 12, PILOT_EXPERT, STYLE_ROB),
	[EXPERT_CAMPER] = AN_EXPERT("among experts, only camping", 12, PILOT_EXPERT, STYLE_CAMP),
	[SINGLES] = NOVICE("banking singly", 3, STYLE_MIXED, BANK_AT_1, TRICK_NONE),
	[HOARDER] = NOVICE("heedless of the shrike", 10, STYLE_MIXED, BANK_ALL, TRICK_NONE),
	[PARKED] = NOVICE("parked, firing", 3, STYLE_MIXED, BANK_ADAPTIVE, TRICK_PARK),
	[FARMER] = NOVICE("farming enemies", 3, STYLE_MIXED, BANK_ADAPTIVE, TRICK_FARM),
	[TRADERS] = NOVICE("trading cuts with a friend", 10, STYLE_ROB, BANK_ADAPTIVE, TRICK_TRADE),
	[LATECOMER] = NOVICE("joining half way", 10, STYLE_MIXED, BANK_ADAPTIVE, TRICK_LATE),
	[EIGHT] = {"eight novices", 10, 8, PILOT_NOVICE, PILOT_NOVICE, STYLE_MIXED, BANK_ADAPTIVE,
                   TRICK_NONE},
#undef NOVICE
#undef AN_EXPERT
};

/* Sums over a row's rounds. */
static struct tally {
	int64_t rounds;
	int64_t wins[MAX_PLAYERS], scores[MAX_PLAYERS];
	int64_t banked, stolen, banks, cuts, wrecks, shrike_wrecks, leads;
	int64_t samples, shrike_samples; /* of a ship's view */
} rows[ROW_COUNT];

static struct match match;

/* The pilot is shown enemies as if they were drifters, and no real ones. */
static void show_only_enemies(struct scene *scene)
{
	const int32_t count = scene->unit_count;

	for (int32_t i = 0; i < count; i++) {
		struct scene_unit *unit = &scene->units[i];

		if (unit->kind == UNIT_DRIFTER)
			unit->kind = UNIT_NONE;
		if (unit->hostile && unit->kind != UNIT_SHRIKE && unit->state != STATE_FADING)
			scene->units[scene->unit_count++] =
				(struct scene_unit){.kind = UNIT_DRIFTER, .body = unit->body};
	}
	for (int32_t i = 0; i < scene->player_count; i++)
		scene->players[i].pilot.mending = true;
}

static void show_only_the_friend(struct scene *scene, int32_t number, struct autopilot *pilot)
{
	for (int32_t i = 2; i < scene->player_count; i++)
		scene->players[i].pilot.mending = true;
	/* Someone must gather what they are to trade. */
	pilot->style = scene->players[2 - number].chain > 2 ? STYLE_ROB : STYLE_MIXED;
}

static struct command play_a_trick(enum trick trick, int32_t number)
{
	static struct scene shown;
	struct autopilot *pilot = &match.entrants[number - 1].autopilot;

	if (trick == TRICK_PARK)
		return (struct command){.fire = true, .special = true, .turn_gun = true};
	/* A scene is slow to copy, and the pilot looks at only some. */
	const bool looking = match.scene.ticks % pilot->skill.glance == 0;
	if (looking) {
		shown = match.scene;
		if (trick == TRICK_FARM)
			show_only_enemies(&shown);
		else
			show_only_the_friend(&shown, number, pilot);
	}

	const struct viewpoint seen = scene_viewpoint(looking ? &shown : &match.scene, number);
	return autopilot_command(pilot, &seen);
}

static void step(enum trick trick)
{
	const int32_t tricksters =
		trick == TRICK_TRADE ? 2 : trick == TRICK_PARK || trick == TRICK_FARM;
	struct entrant *first = &match.entrants[0];
	struct commands commands = {0};

	for (int32_t i = 0; i < tricksters; i++) {
		match.entrants[i].seat = SEAT_PERSON;
		commands.of[i] = play_a_trick(trick, i + 1);
	}
	/* As when a person takes a computer pilot's seat. */
	if (trick == TRICK_LATE && match.scene.round.ticks_left == RIVALS_ROUND_TIME / 2)
		first->fresh = true;
	match_step(&match, &commands);
}

static void watch(const struct scene *scene, int32_t ships, struct tally *tally)
{
	for (int32_t i = 0; i < scene->events.count; i++) {
		const struct event *event = &scene->events.list[i];

		tally->banks += event->kind == EVENT_BANKED;
		tally->cuts += event->kind == EVENT_ROBBED;
		tally->leads += event->kind == EVENT_LEADS;
		if (event->kind == EVENT_DESTROYED && event->value == UNIT_SHIP) {
			tally->wrecks++;
			tally->shrike_wrecks +=
				scene->players[event->player - 1].lost_to == UNIT_SHRIKE;
		}
	}
	for (int32_t number = 1; number <= ships && scene->ticks % SAMPLE_EVERY == 0; number++) {
		const struct viewpoint seen = scene_viewpoint(scene, number);

		tally->samples++;
		tally->shrike_samples += scene_count_in_view(&seen, UNIT_SHRIKE) > 0;
	}
}

static void play_round(const struct contest *contest, uint32_t seed, struct tally *tally)
{
	struct autopilot pilots[MAX_PLAYERS];

	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		autopilot_start(&pilots[i], i == 0 ? contest->first : contest->others,
		                seed * MAX_PLAYERS + (uint32_t)i);
	pilots[0].style = contest->style;
	pilots[0].bank = contest->bank;
	match_start_unseen(&match, MODE_RIVALS,
	                   (struct setup){seed, DIFFICULTY_NORMAL, 1, HULL_SKIFF}, pilots,
	                   contest->ships);
	while (match.scene.wave.phase != PHASE_OVER) {
		step(contest->trick);
		watch(&match.scene, contest->ships, tally);
	}
	tally->rounds++;
	for (int32_t i = 0; i < contest->ships; i++) {
		const struct scene_player *player = &match.scene.players[i];

		tally->wins[i] += player->pilot.won;
		tally->scores[i] += player->score;
		tally->banked += player->rescued;
		tally->stolen += player->pilot.stolen;
	}
}

static void play_row(int32_t row, int32_t seeds, void *tally)
{
	const int32_t rounds = int_max(int_percent(seeds, contests[row].rounds_percent), 1);

	for (int32_t seed = 1; seed <= rounds; seed++)
		play_round(&contests[row], (uint32_t)seed, tally);
}

/* The first seat's score, to the mean of those who fly as usual. */
static double edge(enum row row)
{
	const int32_t from = contests[row].trick == TRICK_TRADE ? 2 : 1;
	int64_t others = 0;

	for (int32_t i = from; i < contests[row].ships; i++)
		others += rows[row].scores[i];
	return verdict_ratio(rows[row].scores[0] * (contests[row].ships - from), others);
}

static double wins_percent(enum row row, int32_t seat)
{
	return 100 * verdict_ratio(rows[row].wins[seat], rows[row].rounds);
}

static double stolen_percent(enum row row)
{
	return 100 * verdict_ratio(rows[row].stolen, rows[row].banked);
}

static void print_rows(void)
{
	puts("| First seat | Rounds | Wins | Score | To the others' | Stolen | Links a bank | Cuts | "
	     "Wrecks |\n|---|--:|--:|--:|--:|--:|--:|--:|--:|");
	for (enum row row = NOVICES; row < ROW_COUNT; row++) {
		const struct tally *tally = &rows[row];
		const int64_t flights = tally->rounds * contests[row].ships;

		printf("| %s | %d | %.0f%% | %.0f | %.2f | %.0f%% | %.1f | %.1f | %.1f |\n",
		       contests[row].name, (int)tally->rounds, wins_percent(row, 0),
		       verdict_ratio(tally->scores[0], tally->rounds), edge(row),
		       stolen_percent(row), verdict_ratio(tally->banked, tally->banks),
		       verdict_ratio(tally->cuts, flights), verdict_ratio(tally->wrecks, flights));
	}
}

static void judge_the_round(void)
{
	const struct tally *novices = &rows[NOVICES];
	int32_t luckiest = 0;

	for (int32_t seat = 1; seat < contests[NOVICES].ships; seat++)
		luckiest = novices->wins[seat] > novices->wins[luckiest] ? seat : luckiest;
	verdict_judge("the expert against three novices: wins", wins_percent(EXPERT, 0), "%", 60,
	              90);
	verdict_judge("four novices: the best seat wins", wins_percent(NOVICES, luckiest), "%", 0,
	              32);
	verdict_judge("four novices: banked drifters that were stolen", stolen_percent(NOVICES),
	              "%", 15, 40);
	verdict_judge("four experts: the same", stolen_percent(EXPERTS), "%", 15, 40);
	verdict_judge("eight novices: the same", stolen_percent(EIGHT), "%", 15, 40);
	verdict_judge("four novices: times that the lead is taken in a round",
	              verdict_ratio(novices->leads, novices->rounds), "", 4, ANY);
	verdict_judge("four novices: ticks with a shrike in view",
	              100 * verdict_ratio(novices->shrike_samples, novices->samples), "%", 35, 65);
	verdict_judge("four novices: wrecks that are a shrike's doing",
	              100 * verdict_ratio(novices->shrike_wrecks, novices->wrecks), "%", 10, ANY);
}

/* The lower bounds on robbing and camping keep those pilots competent, so that beating them means
 * something. */
static void judge_the_strategies(void)
{
	enum row laziest = PARKED;

	if (edge(FARMER) > edge(PARKED))
		laziest = FARMER;
	verdict_judge("only robbing, to mixed play's score", edge(ROBBER), "", 0.5, 1);
	verdict_judge("only camping: the same", edge(CAMPER), "", 0.5, 1);
	verdict_judge("only robbing, among experts", edge(EXPERT_ROBBER), "", 0.5, 1);
	verdict_judge("only camping, among experts", edge(EXPERT_CAMPER), "", 0.5, 1);
	verdict_judge("only robbing: wins", wins_percent(ROBBER, 0), "%", 0, 25);
	verdict_judge("only camping: wins", wins_percent(CAMPER, 0), "%", 0, 25);
	verdict_judge("banking singly, to mixed play's score", edge(SINGLES), "", 0, 0.8);
	verdict_judge("parking or farming: the same", edge(laziest), "", 0, 0.5);
	verdict_judge("trading cuts: the same", edge(TRADERS), "", 0, 1);
	verdict_judge("joining half way: the same", edge(LATECOMER), "", 0.55, 1);
}

bool balance_rivals(int32_t seeds)
{
	if (!verdict_play_rows(play_row, seeds, rows, ROW_COUNT, sizeof rows[0]))
		return false;
	print_rows();
	verdict_start_table();
	judge_the_round();
	judge_the_strategies();
	return true;
}
