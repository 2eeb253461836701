#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#include "ledger/entries.h"
#include "presence/live.h"

enum {
	PASSES = 3
};

/* A process that has done something, and stays. */
struct other {
	pid_t pid;
	bool managed;
};

typedef bool deed(struct store *store, const struct live_game *game);

static struct store host(void)
{
	struct store store = entries_visitor(0);

	store.most_watchers = PASSES;
	return store;
}

static pid_t start(deed *act, struct live_game game, int news)
{
	struct store store = host();
	const pid_t child = fixture_fork();

	if (child != 0)
		return child;

	const bool managed = act(&store, &game);
	if (write(news, &managed, 1) == 1)
		pause();
	_exit(EXIT_FAILURE);
}

static struct other another(deed *act, struct live_game game)
{
	struct other other;
	int news[2];

	ck_assert_int_eq(pipe(news), 0);
	other.pid = start(act, game, news[1]);
	other.managed = fixture_await_byte(news);
	return other;
}

static bool play(struct store *store, const struct live_game *game)
{
	live_announce(store, game);
	return true;
}

static bool watch(struct store *store, const struct live_game *game)
{
	const bool admitted = live_take_pass(store);

	live_watch(store, game->game);
	return admitted;
}

static bool sees(struct store *store, const struct live_game *game)
{
	struct live_game found;

	return live_find(store, game->game, &found) && found.score == game->score;
}

static bool manages(deed *act, struct live_game game)
{
	const struct other other = another(act, game);

	fixture_kill(other.pid);
	return other.managed;
}

static struct live_game open_game(int64_t id, int32_t score)
{
	return (struct live_game){.game = id, .score = score, .open = true};
}

static const char *listed(struct store *store)
{
	static struct live_games games;
	static char text[1024];

	live_list(store, &games);
	text[0] = '\0';
	for (int i = 0; i < games.count; i++)
		text_append(text, sizeof text, "%s%d", i ? " " : "", (int)games.list[i].game);
	return text;
}

TEST(anothers_game_is_listed_as_it_was_announced_until_they_are_killed)
{
	const struct live_game game = {INT64_MAX,
	                               name_from("Zoë"),
	                               true,
	                               MODE_DAILY,
	                               DIFFICULTY_HARD,
	                               7,
	                               1234,
	                               true,
	                               true,
	                               0,
	                               false};
	const struct other player = another(play, game);
	struct store store = host();
	struct live_game found;

	kill(player.pid, SIGSTOP);
	ck_assert(live_find(&store, INT64_MAX, &found));
	ck_assert_str_eq(found.name.text, "Zoë");
	ck_assert(found.guest && found.paused && found.open);
	ck_assert(found.mode == MODE_DAILY && found.difficulty == DIFFICULTY_HARD);
	ck_assert(found.wave == 7 && found.score == 1234);
	fixture_kill(player.pid);
	ck_assert(!live_find(&store, INT64_MAX, &found));
	ck_assert_str_eq(listed(&store), "");
}

TEST(others_see_a_game_change_and_go_but_its_own_process_does_not_list_it)
{
	struct store store = host();

	for (int score = 10; score <= 20; score += 10) {
		const struct live_game game = open_game(1, score);

		live_announce(&store, &game);
		ck_assert_str_eq(listed(&store), "");
		ck_assert(manages(sees, game));
	}
	live_withdraw(&store);
	ck_assert(!manages(sees, open_game(1, 20)));
}

TEST(open_games_come_first_then_those_in_flight_then_the_best)
{
	const struct other players[] = {
		another(play, (struct live_game){.game = 4, .score = 900}),
		another(play, open_game(2, 10)),
		another(play,
	                (struct live_game){.game = 3, .score = 800, .open = true, .paused = true}),
		another(play, open_game(1, 20)),
	};
	struct store store = host();

	ck_assert_str_eq(listed(&store), "1 2 3 4");
	for (size_t i = 0; i < COUNT_OF(players); i++)
		fixture_kill(players[i].pid);
}

/* Starts them all at once, and returns how many managed it. */
static int crowd(deed *act, pid_t *pids, int count)
{
	int news[2];
	int managed = 0;

	ck_assert_int_eq(pipe(news), 0);
	for (int i = 0; i < count; i++)
		pids[i] = start(act, open_game(i + 1, i + 1), news[1]);
	close(news[1]);
	for (int i = 0; i < count; i++) {
		bool did;

		ck_assert_int_eq(read(news[0], &did, 1), 1);
		managed += did;
	}
	close(news[0]);
	return managed;
}

TEST(a_crowd_is_counted_in_full_and_its_best_are_listed)
{
	static struct live_games games;
	pid_t players[LIVE_MOST_LISTED + 5];
	const int count = (int)COUNT_OF(players);
	struct store store = host();

	crowd(play, players, count);
	live_list(&store, &games);
	for (int i = 0; i < count; i++)
		fixture_kill(players[i]);
	ck_assert_int_eq(games.playing, count);
	ck_assert_int_eq(games.count, LIVE_MOST_LISTED);
	for (int i = 0; i < games.count; i++)
		ck_assert_int_eq(games.list[i].game, count - i);
}

TEST(watchers_who_come_at_once_get_no_more_than_the_passes)
{
	pid_t watchers[PASSES * 4];

	ck_assert_int_eq(crowd(watch, watchers, PASSES * 4), PASSES);
	for (size_t i = 0; i < COUNT_OF(watchers); i++)
		fixture_kill(watchers[i]);
}

TEST(a_stalled_watcher_keeps_a_pass_and_a_killed_one_frees_it)
{
	const struct live_game game = open_game(1, 0);
	const struct other stalled = another(watch, game);
	const struct other killed = another(watch, game);
	const struct other elsewhere = another(watch, open_game(2, 0));
	struct store store = host();

	kill(stalled.pid, SIGSTOP);
	live_announce(&store, &game);
	ck_assert_int_eq(live_watchers(&store), 2);
	ck_assert(!live_take_pass(&store));
	fixture_kill(killed.pid);
	ck_assert_int_eq(live_watchers(&store), 1);
	ck_assert(live_take_pass(&store) && live_take_pass(&store));
	ck_assert(!manages(watch, game));
	live_return_pass(&store);
	ck_assert(manages(watch, game));
	fixture_kill(stalled.pid);
	fixture_kill(elsewhere.pid);
}

static bool take_pass(struct store *store, const struct live_game *game)
{
	(void)game;
	return live_take_pass(store);
}

TEST(a_passes_next_holder_is_not_counted_for_what_the_last_was_watching)
{
	const struct live_game game = open_game(1, 0);
	struct store store = host();

	live_announce(&store, &game);
	ck_assert(manages(watch, game));

	const struct other next = another(take_pass, game);
	ck_assert_int_eq(live_watchers(&store), 0);
	fixture_kill(next.pid);
}

TEST(a_host_may_allow_no_watchers_and_outside_one_no_solo_game_is_listed)
{
	const struct live_game game = open_game(1, 0);
	struct store local = entries_local();
	struct store store = host();

	live_announce(&local, &game);
	ck_assert(!live_take_pass(&local));
	ck_assert_str_eq(listed(&local), "");
	ck_assert(!scratch_exists("data"));
	store.most_watchers = 0;
	ck_assert(!live_take_pass(&store));
}

static bool run_a_local_room(struct store *store, const struct live_game *game)
{
	*store = entries_local();
	return play(store, game);
}

TEST(outside_a_host_a_round_is_listed_even_to_one_who_looked_before_it_began)
{
	struct store store = entries_local();
	struct live_game found;

	ck_assert(!live_find(&store, 5, &found));
	ck_assert(!scratch_exists("data"));

	const struct other room = another(
		run_a_local_room, (struct live_game){.game = 5, .mode = MODE_CREW, .people = 3});
	ck_assert_str_eq(listed(&store), "5");
	ck_assert(live_find(&store, 5, &found) && found.mode == MODE_CREW && found.people == 3);
	ck_assert(live_take_pass(&store));
	fixture_kill(room.pid);
	ck_assert_str_eq(listed(&store), "");
}

TEST_EACH(whatever_the_file_holds_a_listed_game_is_safe_to_show, 4)
{
	static const char *const rubbish[] = {"\033]0;x\007", "\x7f\xc2\x9b", "\x7f\xff", "\"\n\r"};
	const struct other player = another(play, open_game(1, 0));
	const int file = open("data/games.lock", O_WRONLY);
	const size_t length = strlen(rubbish[nth]);
	static struct live_games games;
	struct store store = host();

	for (off_t at = 0, end = lseek(file, 0, SEEK_END); at < end; at += (off_t)length)
		REQUIRE(pwrite(file, rubbish[nth], length, at) > 0, "could not write");
	/* The row's game must stay a positive number, whichever end comes first. */
	ck_assert_int_eq(pwrite(file, "\1\1\1\1\1\1\1\1", 8, 0), 8);
	close(file);
	live_list(&store, &games);
	fixture_kill(player.pid);
	ck_assert_int_eq(games.count, 1);

	const struct live_game *game = &games.list[0];
	ck_assert_ptr_null(strpbrk(game->name.text, "\033\007\x7f\x9b\xff\"\n\r"));
	ck_assert(game->mode < MODE_COUNT && game->difficulty < DIFFICULTY_COUNT);
	ck_assert(game->wave >= 0 && game->score >= 0 && !game->open);
}
