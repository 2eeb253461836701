#include "ui/club.h"

#include "base/rng.h"
#include "recording/flown.h"
#include "ui/flying.h"

enum {
	MONTHS = 3,
	ROUNDS_A_MONTH = CLUB_LAST_ROUND / MONTHS,
	NOVEMBER = 202611,
};

static const char *const names[CLUB_MEMBERS] = {"Ann", "Bob",  "Cleo", "Bartholomews",
                                                "Eve", "Finn", "Gil",  "Hana"};

static int32_t points_of(struct rng *rng, int member, int32_t date)
{
	const int32_t form = member == 5 && scores_month(date) == NOVEMBER ? 9000 : 0;

	return 9000 - 700 * member + form + 10 * rng_between(rng, 0, 300);
}

static void fly(struct rng *rng, int64_t game, enum mode mode, int32_t date)
{
	struct round_result result = flown_result(game, mode, 40 * rng_between(rng, 900, 2000), "");

	result.date = date;
	for (int member = 1; member <= CLUB_MEMBERS; member++) {
		struct store store = entries_visitor(member);

		if (mode == MODE_CREW && member % 2 != game % 2)
			continue;
		ck_assert(store_make_home(&store, &store.error));
		result.pilots[result.pilot_count++] =
			(struct round_pilot){.role = ROLE_PLAYER,
		                             .key = store.visitor.key,
		                             .name = name_from(names[member - 1]),
		                             .points = points_of(rng, member, date),
		                             .rescued = 9,
		                             .ticks = FLOWN_TICKS};
	}
	flown_enter(result);
}

static void play_alone(struct rng *rng, int member, int32_t date)
{
	struct store store = entries_visitor(member);
	struct result result =
		entries_result(&store, 4 * points_of(rng, member, date), names[member - 1]);

	result.date = date;
	result.wave = result.points / 4000;
	entries_enter(&store, result);
}

void club_fill(void)
{
	struct rng rng = rng_seeded(1, 0);

	for (int month = 0; month < MONTHS; month++) {
		const int32_t date = DRIVER_DATE - 100 * (MONTHS - 1 - month);

		for (int round = 1; round <= ROUNDS_A_MONTH; round++)
			fly(&rng, month * ROUNDS_A_MONTH + round, MODE_RIVALS, date);
		fly(&rng, 100 + 2 * month, MODE_CREW, date);
		fly(&rng, 101 + 2 * month, MODE_CREW, date);
		for (int member = 1 + month; member <= CLUB_MEMBERS; member++)
			play_alone(&rng, member, date);
	}
}

void club_visit(int member)
{
	driver_start_in(entries_visitor(member), (struct launch){.seed_given = true, .seed = 3},
	                "");
}

void club_show_podium(void)
{
	flying_pose(MODE_RIVALS);
	app.session.remote.game = CLUB_LAST_ROUND;
	app.session.remote.feed.scene.wave.phase = PHASE_OVER;
	ARENA->podium_ticks = SECONDS(1);
	app_keep(&app);
}
