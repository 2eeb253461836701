/* A visitor is called the same thing wherever they are shown, and is found by it. */
#include "ledger/shown_name.h"
#include "recording/playback.h"
#include "recording/retention.h"
#include "trials/party.h"
#include "ui/driver.h"

/* The host will not take this as a name, so it stands for a key with none. */
#define KEY_ALONE "--player 'Pilot 900'"

static const struct {
	const char *options, *typed, *shown;
} visitors[] = {
	{KEY_ALONE, "", "Pilot 1"},
	{KEY_ALONE, "Ann Lee", "Ann Lee"},
	{"", "", "~Guest"},
	{"", "Bartholomews", "~Bartholomews"},
};

static struct rig *come(const char *command, const char *operand, const char *options)
{
	char line[256];

	text_format(line, sizeof line, "SSH_ORIGINAL_COMMAND='%s %s' exec " ARCADE_HOST "%s",
	            command, operand, options);
	return party_start(line);
}

static void answer(struct rig *rig, const char *name)
{
	PARTY_SEES(rig, ASKED_NAME);
	rig_type(rig, name);
	rig_type(rig, "\r");
}

static bool who_lists(const char *name)
{
	return strstr(arcade_ask(NULL, "who")->out, file_path(name, "\n", "").text) != NULL;
}

PARTY_EACH(a_pilot_has_one_name_in_every_list_and_is_watched_and_joined_by_it, COUNT_OF(visitors))
{
	const char *name = visitors[nth].shown;
	struct rig *pilot = come("rivals", "", visitors[nth].options);

	answer(pilot, visitors[nth].typed);
	PARTY_SEES(pilot, SEATED);
	ck_assert(who_lists(name));
	PARTY_AWAIT(strstr(arcade_ask(NULL, "who")->err, file_path(": ", name, "\n").text));
	ASSERT_SAYS(arcade_admin("status"), 0, name);
	if (visitors[nth].options[0])
		ASSERT_SAYS(arcade_admin("players"), 0, name);

	struct rig *list = come("watch", "", "");
	struct rig *watcher = come("watch", name, "");
	struct rig *browser = come("", "", "--player bob");
	struct rig *friend = come("join", name, "--player cy");

	PARTY_SEES(list, file_path("> ", name, " ").text);
	PARTY_SEES(watcher, " LIVE ");
	PARTY_SEES(browser, file_path("/8 ", name, "").text);
	rig_type(browser, "\t");
	PARTY_SEES(browser, "ROOMS");
	PARTY_SEES(browser, file_path("2/8 ", name, ", cy").text);
	PARTY_SEES(friend, SEATED);
	ck_assert_int_eq(room_list_read(PARTY_FOLDER)->count, 1);
}

PARTY(a_pilot_who_is_renamed_in_flight_has_the_new_name_in_the_room_and_is_joined_by_it)
{
	struct rig *ann = party_join(true, "ann", "--arena --mode rivals");
	struct rig *bob = party_join(true, "bob", "--arena --mode rivals");

	ASSERT_SAYS(arcade_admin("rename ann Zoe"), 0, "Zoe");
	ck_assert(who_lists("Zoe"));
	PARTY_SEES(bob, "1:Zoe");
	PARTY_AWAIT(strstr(arcade_ask(NULL, "who")->err, ": Zoe, bob\n"));

	struct rig *friend = come("join", "zoe", "--player cy");

	party_assert_heard(ann, "Zoe", friend);
}

PARTY(a_newcomer_who_plays_alone_has_their_number_in_every_list_once_it_is_given)
{
	struct rig *pilot = come("", "", KEY_ALONE);
	struct rig *list = come("watch", "", "");

	PARTY_AWAIT(who_lists("Newcomer"));
	PARTY_SEES(pilot, "New game");
	rig_type(pilot, "\r");
	PARTY_SEES(list, "NOW PLAYING   1 of 1");
	rig_type(pilot, "p");
	PARTY_AWAIT(who_lists("Pilot 1"));
	PARTY_SEES(list, "> Pilot 1 ");

	struct rig *watcher = come("watch", "Pilot 1", "");
	struct rig *friend = come("join", "Pilot 1", "--player cy");

	PARTY_SEES(watcher, "Pilot 1 has paused");
	PARTY_SEES(friend, "Pilot 1 is playing alone");
}

TEST(a_nameless_players_recording_title_and_row_have_their_number)
{
	static struct scores scores;
	struct error error;

	driver_visit('a', (struct launch){.skip_title = true});
	driver_run(SECONDS(1));
	driver_type("pp");
	driver_lose(500);
	driver_type("\033\033");
	ck_assert(ledger_scores(app.session.store, &scores, &error));
	ck_assert_str_eq(scores.list[0].name.text, "Pilot 1");

	struct playback *playback =
		playback_open(retention_path(app.session.store, scores.list[0].game).text, &error);

	ck_assert_str_eq(playback_contents(playback)->label.name.text, "Pilot 1");
	playback_close(playback);
	ASSERT_SAYS(scratch_run("SSH_ORIGINAL_COMMAND='recording Pilot 1' starshrike --host " HOST
	                        " >got && starshrike --replay got --info"),
	            0, "{\"name\":\"Pilot 1\",");
	driver_visit('a', (struct launch){0});
	ASSERT_SHOWS("Playing as Pilot 1");
}

PARTY(eight_newcomers_who_answer_at_once_all_have_their_names)
{
	struct rig *eight[MAX_PLAYERS];
	char text[32];

	for (int i = 0; i < MAX_PLAYERS; i++) {
		text_format(text, sizeof text, "--player 'Pilot 90%d'", i);
		eight[i] = come("crew", "club", text);
	}
	for (int i = 0; i < MAX_PLAYERS; i++)
		PARTY_SEES(eight[i], ASKED_NAME);
	for (int i = 0; i < MAX_PLAYERS; i++)
		rig_type(eight[i], (char[]){'N', (char)('a' + i), '\r', '\0'});
	PARTY_AWAIT(room_list_read(PARTY_FOLDER)->list[0].people == MAX_PLAYERS);
	for (char name[] = "Na"; name[1] < 'a' + MAX_PLAYERS; name[1]++) {
		ck_assert(who_lists(name));
		ASSERT_CONTAINS(arcade_ask(NULL, "who")->err, name);
	}

	struct rig *ninth = come("crew", "club", "--player ida");

	PARTY_SEES(ninth, "That room is full");
	rig_type(eight[0], "\003");
	PARTY_AWAIT(strstr(arcade_ask(NULL, "who")->err, "ida"));
}

TEST(the_mark_tells_a_guest_from_the_player_who_took_their_name)
{
	ck_assert_int_eq(shown_name_match("Ann", "ANN"), MATCH_WHOLE);
	ck_assert_int_eq(shown_name_match("~Ann", "~ann"), MATCH_WHOLE);
	ck_assert_int_eq(shown_name_match("~Ann", "Ann"), MATCH_BUT_FOR_MARK);
	ck_assert_int_eq(shown_name_match("Ann", "~Ann"), MATCH_NONE);
	ck_assert_int_eq(shown_name_match("~Bartholomews", "~Bartholomewz"), MATCH_NONE);
	ck_assert_int_eq(shown_name_match("", ""), MATCH_NONE);
}
