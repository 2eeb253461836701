/* Holds the rules still while the code round them is rebuilt. The hash is left out, since it
 * follows how the state is laid out. */
#include "rig/scratch.h"
#include "test.h"

TEST(simulate_plays_the_games_of_release_1_0)
{
	const struct outcome *outcome =
		scratch_run("{ starshrike --simulate 6 --pilot random --wave 9;"
	                    "starshrike --simulate 8 --pilot novice;"
	                    "starshrike --simulate 3 --pilot novice --difficulty hard --wave 5;"
	                    "starshrike --simulate 3 --pilot expert; } | sed 's/,\"hash.*/}/'");

	ck_assert_str_eq(outcome->out, scratch_read(scratch_source("tests/cli/pinned.json").text));
}
