#include <sys/stat.h>
#include <unistd.h>

#include "settings/config.h"
#include "ui/driver.h"

enum {
	ROW_FIRE = 9 + ACTION_FIRE
};

static void open_settings(const char *file)
{
	if (*file)
		scratch_write(CONFIG, file);
	driver_start((struct launch){0}, file);
	driver_key(K_UP);
	driver_key(K_UP);
	driver_type("\r");
	ASSERT_SHOWS("SETTINGS");
}

static void go_down(int rows)
{
	while (rows-- > 0)
		driver_key(K_DOWN);
}

static char *printed(const struct settings *settings)
{
	char *text = NULL;
	size_t length = 0;
	FILE *out = open_memstream(&text, &length);

	settings_print(out, settings);
	fclose(out);
	return text;
}

static void require_remembered(void)
{
	struct settings loaded;
	struct parse_error error;

	settings_default(&loaded);
	REQUIRE(settings_load(&loaded, CONFIG, false, &error), "%s in:\n%s", error.cause,
	        scratch_read(CONFIG));
	char *next_time = printed(&loaded);
	char *now = printed(&app.session.settings);
	size_t same = 0;
	while (now[same] && now[same] == next_time[same])
		same++;
	REQUIRE(now[same] == next_time[same], "next time %.60s\nis not %.60s", next_time + same,
	        now + same);
	free(next_time);
	free(now);
}

TEST(a_change_is_written_into_the_players_file_and_all_else_there_is_kept)
{
	open_settings(
		"# mine\r\n[look]\r\nColour : 'never'  # for the projector\r\n; bell = on\r\nfps=12");
	go_down(1);
	driver_key(K_RIGHT);
	go_down(5);
	driver_type("\r");
	ck_assert(app.session.settings.bell && app.settings_changed);
	ck_assert_str_eq(
		scratch_read(CONFIG),
		"# mine\r\n[look]\r\nColour : auto  # for the projector\r\n; bell = on\r\nfps=12\r\nbell = yes\r\n");
}

TEST(a_linked_file_is_changed_where_it_is_and_keeps_its_permissions)
{
	struct stat status;

	scratch_write("dotfiles/starshrike", "bell = no\n");
	ck_assert(chmod("dotfiles/starshrike", 0644) == 0 && file_make_folder("own") &&
	          symlink("../dotfiles/starshrike", CONFIG) == 0);
	open_settings("");
	driver_key(K_RIGHT);
	ck_assert_str_eq(scratch_read("dotfiles/starshrike"), "bell = no\nlayout = azerty\n");
	ck_assert(lstat(CONFIG, &status) == 0 && S_ISLNK(status.st_mode));
	ck_assert(stat(CONFIG, &status) == 0 && (status.st_mode & 0777) == 0644);
}

TEST(a_change_that_cannot_be_kept_holds_for_now_and_says_why)
{
	scratch_write("own", "a file, not a folder");
	open_settings("");
	driver_key(K_RIGHT);
	ASSERT_SHOWS("< azerty >");
	ASSERT_SHOWS("Changed only for now: Not a directory");
}

TEST(a_key_is_added_taken_from_another_action_refused_if_it_is_the_last_and_reset)
{
	open_settings("");
	go_down(ROW_FIRE);
	driver_type("\rW");
	ASSERT_SHOWS("w Space");
	ck_assert_str_eq(bindings_list(&app.session.settings.bindings, ACTION_UP).text, "Up k 8");
	driver_type("\rq");
	ASSERT_SHOWS("That would leave no key for: quit");
	driver_type("\r\033\r;");
	ASSERT_CONTAINS(scratch_read(CONFIG), "key-fire = Semicolon w Space\n");
	driver_key(K_BACKSPACE);
	ck_assert_str_eq(bindings_list(&app.session.settings.bindings, ACTION_FIRE).text, "Space");
	require_remembered();
}

TEST(settings_changed_in_a_pause_hold_in_that_game)
{
	driver_start((struct launch){.skip_title = true}, "");
	driver_type("pll\r");
	driver_key(K_RIGHT);
	go_down(5);
	driver_key(K_RIGHT);
	driver_type("\033pq");
	driver_run(1);
	ASSERT_SHOWS("<@=");
	ASSERT_SHOWS("AUTO-FIRE");
}

static void go_to_row(int row)
{
	app_go(&app, NEXT_BACK);
	app_go(&app, NEXT_OPEN(&settings_screen));
	while (row-- > 0)
		driver_key(K_DOWN);
}

TEST_EACH(whatever_is_done_in_the_menu_the_file_gives_the_same_settings_next_time, 4)
{
	static const uint32_t keys[] = {K_DOWN,  K_DOWN,  K_UP,        K_UP, K_LEFT, K_RIGHT,
	                                K_ENTER, K_ENTER, K_BACKSPACE, 'r',  'v',    '0',
	                                'w',     'z',     ',',         '#',  0xe9};
	struct rng rng = rng_seeded((uint32_t)nth, 0);
	char sample[2048];

	snprintf(sample, sizeof sample, "%.2000s",
	         scratch_read(scratch_source("tests/samples/config-1").text));
	open_settings(nth % 2 ? sample : "");
	for (int press = 0; press < 400; press++) {
		if (rng_chance(&rng, 10) && app_status(&app).keys != KEYS_ANY)
			go_to_row(rng_chance(&rng, 30) ? 0
			                               : rng_between(&rng, 6, 5 + ACTION_COUNT));
		driver_run(SECONDS(1));
		driver_key(keys[rng_between(&rng, 0, COUNT_OF(keys) - 1)]);
		require_remembered();
		/* The key may have been given to "quit". */
		if (driver_top() != &settings_screen)
			app_go(&app, NEXT_OPEN(&settings_screen));
	}
}

TEST(the_machines_files_come_first_and_the_players_is_laid_over_them)
{
	struct settings settings;
	struct parse_error error;
	struct path path;
	char folders[4096];

	scratch_write("first/starshrike/config", "fps = 10\nkey-fire = g\n");
	scratch_write("second/starshrike/config",
	              "fps = 20\nbell = on\nkey-fire = m\nkey-brake = o i\n");
	scratch_write("relative/starshrike/config", "nonsense");
	scratch_write("config", "layout = azerty\nkey-help = o\n");
	snprintf(folders, sizeof folders, ":%s/first:relative::/no/such:%s/second", getenv("HOME"),
	         getenv("HOME"));
	setenv("XDG_CONFIG_DIRS", folders, 1);
	settings_default(&settings);
	ck_assert(config_load_shared(&settings, &path, &error) &&
	          settings_load(&settings, "config", true, &error));
	ck_assert(settings.fps == 10 && settings.bell);
	ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_FIRE).text, "g");
	ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_BRAKE).text, "i");
	ck_assert_str_eq(bindings_list(&settings.bindings, ACTION_LEFT).text, "Left q h 4");
}

TEST(a_visitors_first_change_makes_their_folder_and_a_guests_lasts_for_the_visit)
{
	driver_visit('a', (struct launch){0});
	driver_type("kk\r");
	ck_assert(!scratch_exists(HOST));
	driver_key(K_RIGHT);
	ASSERT_CONTAINS(scratch_read(app.session.settings.file.text), "layout = azerty");

	driver_start_in(fixture_player('b', 1), (struct launch){0}, "");
	const struct path file = app.session.settings.file;
	driver_type("kk\r");
	driver_key(K_RIGHT);
	ASSERT_SHOWS("< azerty >");
	ASSERT_SHOWS("You are a guest: settings last for this visit");
	ck_assert(!scratch_exists(file.text));
}
