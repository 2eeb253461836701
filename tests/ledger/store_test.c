/* A host's folders for its players. */
#include <sys/wait.h>
#include <unistd.h>

#include "saves/fixture.h"

TEST(a_folder_is_made_only_when_there_is_something_to_keep)
{
	struct store store = fixture_player('a', 1);

	ck_assert_int_eq(saves_list(&store).count, 0);
	ck_assert(!scratch_exists("host"));
	ck_assert(saves_write(&store, &(struct save_lock){0}, fixture_game(1, 100), &store.error));
	ck_assert(scratch_exists(file_path(store.own.text, "/", "save").text));
}

TEST(a_newcomer_to_a_full_host_becomes_a_guest_and_is_told_once)
{
	struct store first = fixture_player('a', 1);
	struct store second = fixture_player('b', 1);

	ck_assert(store_make_home(&first, &first.error));
	ck_assert(!store_make_home(&second, &second.error));
	ck_assert_int_eq(second.role, ROLE_GUEST);
	ASSERT_CONTAINS(second.error.text, "no room");
	second.error.text[0] = '\0';
	ck_assert(
		!saves_write(&second, &(struct save_lock){0}, fixture_game(1, 100), &second.error));
	ck_assert_str_eq(second.error.text, "");
	ck_assert(store_make_home(&first, &first.error));
}

TEST(newcomers_who_come_at_once_never_pass_the_limit)
{
	int gate[2];
	char byte;

	ck_assert_int_eq(pipe(gate), 0);
	for (const char *key = "0123456789abcdef"; *key; key++) {
		if (fork() != 0)
			continue;
		struct store store = fixture_player(*key, 3);

		close(gate[1]);
		while (read(gate[0], &byte, 1) == 0 && !store_make_home(&store, &store.error) &&
		       store.role != ROLE_GUEST)
			continue;
		_exit(0);
	}
	close(gate[1]);
	while (wait(NULL) > 0)
		continue;
	ck_assert_str_eq(scratch_run("echo $(ls host/players | wc -l)")->out, "3\n");
}

TEST(a_held_lock_puts_a_newcomer_off_but_does_not_make_them_a_guest)
{
	struct store store = fixture_player('a', 1);

	ck_assert(file_make_folder("host"));
	const pid_t holder = fixture_hold_lock("host/players.lock");
	ck_assert(!store_make_home(&store, &store.error));
	ASSERT_CONTAINS(store.error.text, "Locked by another process");
	fixture_kill(holder);
	ck_assert(store_make_home(&store, &store.error));
}
