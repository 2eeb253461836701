/* What a room's events say, and to whom. Ann is player 1. */
#include "draw/sky.h"

static const struct {
	enum event_kind kind;
	int32_t player, value;
	const char *to_ann, *to_watcher;
} stories[] = {
	{EVENT_ROBBED, 1, 2, "Bob cut your chain!", "Bob cut Ann's chain!"},
	{EVENT_ROBBED, 2, 1, "You cut Bob's chain!", "Ann cut Bob's chain!"},
	{EVENT_ROBBED, 2, 8, "Heron (cpu) cut Bob's chain ", "Heron (cpu) cut Bob's chain "},
	{EVENT_STUNNED, 1, 3, "Cleo stunned you!", "Cleo stunned Ann!"},
	{EVENT_STUNNED, 3, 1, "You stunned Cleo!", "Ann stunned Cleo!"},
	{EVENT_LEADS, 1, 0, "You have the lead!", "Ann has the lead"},
	{EVENT_CHAIN_CUT, 1, 2, "Your chain is broken: 2", "Ann's chain is broken: 2"},
	{EVENT_BANKED, 1, 3, "You brought 3 home: 700", "Ann brought 3 home: 700"},
	{EVENT_BANKED, 2, 6, "Bob brought 6 home: 700", "Bob brought 6 home: 700"},
	{EVENT_DESTROYED, 1, UNIT_SHIP, "You were wrecked by", "Ann was wrecked by"},
	{EVENT_DESTROYED, 2, UNIT_SHIP, "Bob was wrecked by", "Bob was wrecked by"},
	{EVENT_DESTROYED, NOBODY, UNIT_SHRIKE, "The shrike is dead", "The shrike is dead"},
	{EVENT_JOINED, 4, 0, "Dev has joined, in ship 4", "Dev has joined"},
	{EVENT_CALLED, 2, CALL_THANKS, "Bob: Thanks", "Bob: Thanks"},
	{EVENT_CALLED, 1, CALL_HELP, "You: Help!", "Ann: Help!"},
	{EVENT_ASSIST, 1, 2, "You helped Bob's chain home: 700", "Ann helped Bob's"},
	{EVENT_HANDED, 1, 2, "Bob handed you a chain", "Bob handed Ann a chain"},
	{EVENT_POD_TOWED, 2, 1, "You have Bob's pod in tow", "Ann has Bob's pod in tow"},
	{EVENT_SAVED, 1, 2, "Bob saved you!", "Bob saved Ann!"},
	{EVENT_SAVED, 1, NOBODY, "You are flying again", "Ann is flying again"},
	{EVENT_POD_LOST, 1, 0, "Your pod is lost", "Ann's pod is lost"},
	{EVENT_LAST_STAND, 2, 1, "No spare ship for Bob", "No spare ship for Bob"},
	{EVENT_EXTRA_SHIP, 2, 0, "crew has earned a spare", "crew has earned a spare"},
};

TEST_EACH(an_event_is_worded_for_whoever_is_looking, COUNT_OF(stories))
{
	sky_open(MODE_CREW);
	sky_player(1)->lost_to = sky_player(2)->lost_to = UNIT_RAIDER;
	sky_tell(stories[nth].kind, stories[nth].player, stories[nth].value, 700);
	ASSERT_CONTAINS(sky_row(-1), stories[nth].to_ann);
	sky_watch();
	sky_tell(stories[nth].kind, stories[nth].player, stories[nth].value, 700);
	ASSERT_CONTAINS(sky_row(-1), stories[nth].to_watcher);
	ASSERT_HIDES("YOU");
}

TEST_EACH(no_event_of_anothers_pays_jolts_rings_or_speaks_as_if_it_were_anns, 2)
{
	sky_open(MODE_RIVALS);

	const struct picture *picture = &ARENA->picture;
	for (enum event_kind kind = EVENT_POINTS; kind < EVENT_KIND_COUNT; kind++) {
		const int32_t value = kind == EVENT_DESTROYED ? UNIT_SHIP : SHOT_FIRST_SPECIAL;

		sky_wait(SECONDS(4));
		sky_tell(kind, 2, value, nth ? 777 : 0);
		REQUIRE(effects_shake(&picture->effects) == 0 && !picture->coach.ring, "%s",
		        event_kind_name(kind));
		sky_wait(5);
		ASSERT_HIDES("777");
		ASSERT_LACKS(sky_row(-1), "You");
		ASSERT_LACKS(sky_row(-1), "you");
		ASSERT_LACKS(sky_row(-1), "press");
	}
	sky_tell(EVENT_DESTROYED, 1, UNIT_SHIP, 0);
	ck_assert(effects_shake(&picture->effects) != 0 && picture->coach.ring);
	sky_tell(EVENT_BOUNTY, 1, 1, 777);
	ASSERT_SHOWS("BOUNTY +777");
}

TEST(news_of_others_does_not_bury_anns_own)
{
	sky_open(MODE_RIVALS);
	sky_tell(EVENT_ROBBED, 1, 2, 0);
	sky_tell(EVENT_ROBBED, 3, 4, 0);
	sky_tell(EVENT_LEADS, 5, 0, 0);
	ASSERT_CONTAINS(sky_row(-1), "Bob cut your chain!");
	sky_wait(SECONDS(2));
	sky_tell(EVENT_ROBBED, 3, 4, 0);
	ASSERT_CONTAINS(sky_row(-1), "Dev cut Cleo's chain");
}

TEST_EACH(a_newcomer_is_taught_the_modes_idea_until_they_have_used_it, 2)
{
	const char *lesson = nth ? "Fly through Bob's chain 2-2-2" : "Shoot what threatens Bob's";

	sky_open(nth ? MODE_RIVALS : MODE_CREW);
	ARENA->picture.coach.teaching = true;
	ASSERT_HIDES(lesson);
	sky_put(2, AT(0, 5), 0, 3);
	ASSERT_SHOWS(lesson);
	sky_tell(nth ? EVENT_ROBBED : EVENT_ASSIST, nth ? 2 : 1, nth ? 1 : 2, 0);
	sky_wait(SECONDS(4));
	ASSERT_HIDES(lesson);
	sky_player(1)->rescued = 1;
	ASSERT_SHOWS("i \"Help!\"  o \"On my way\"");
	sky_wait(SECONDS(60));
	ASSERT_HIDES("Calls");
}

TEST(a_pilot_is_told_what_their_lot_asks_of_them)
{
	sky_open(MODE_RIVALS);
	sky_player(1)->pilot.loitering = true;
	ASSERT_SHOWS("YOU disarmed");
	ASSERT_CONTAINS(sky_row(-1), "fly away from the beacon");

	sky_open(MODE_CREW);
	struct scene_unit *pod = sky_pod(3, AT(5, 5));
	ASSERT_CONTAINS(sky_row(-1), "Fly over Cleo's pod {3}");
	pod->owner = 1;
	ASSERT_CONTAINS(sky_row(-1), "Tow Cleo HOME: air for 12s");
	sky_pod(1, AT(0, 0))->owner = 2;
	ASSERT_CONTAINS(sky_row(-1), "Bob is towing you home");
}
