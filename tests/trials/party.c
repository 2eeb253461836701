#include "trials/party.h"

#include <poll.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <sys/prctl.h>
#endif

#include "draw/text/words.h"

#define LOOK_EVERY MSEC(10)
#define CALL_EVERY MSEC(200)

static struct rig rigs[MAX_PLAYERS + 2];
static size_t rig_total;
static struct fast_room room;
static usec next_tick = NEVER;

static bool has_children(void)
{
	pid_t child;

	while ((child = waitpid(-1, NULL, WNOHANG)) > 0)
		continue;
	return child == 0;
}

/* The players go by themselves, as their terminals have closed. */
static void clear_up(void)
{
	const usec deadline = clock_now() + PATIENCE;

	do {
		room_list_end_all(PARTY_FOLDER);
		room_list_end_all(DATA);
		REQUIRE(clock_now() < deadline, "a process has outlived its room and its terminal");
		poll(NULL, 0, clock_timeout(clock_now() + LOOK_EVERY));
	} while (has_children());
}

void party_hold(void (*test)(int nth), int nth)
{
	int status = -1;

#ifdef __linux__
	/* So that servers and their workers can be waited for, and are reaped whatever init does.
	 */
	prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
	fflush(NULL);

	const pid_t child = fork();
	if (child == 0) {
		test(nth);
		exit(EXIT_SUCCESS);
	}
	for (pid_t ended = 0; ended != child && ended >= 0;)
		ended = wait(&status);
	clear_up();
	/* Check reports the first message, which is the child's own if it left one. */
	ck_assert_int_eq(status, 0);
}

struct fast_room *party_open_room(void)
{
	ck_assert(fast_room_open(&room, PARTY_FOLDER, MODE_CREW, 1));
	next_tick = clock_now();
	return &room;
}

void party_close_room(void)
{
	next_tick = NEVER;
	fast_room_close(&room);
}

struct rig *party_start(const char *command)
{
	ck_assert_uint_lt(rig_total, COUNT_OF(rigs));
	rig_start(&rigs[rig_total], command, (struct rig_options){0});
	return &rigs[rig_total++];
}

struct rig *party_visit(const char *player, const char *options)
{
	char command[1024];

	text_format(command, sizeof command, "exec " ARCADE_HOST "--player %s %s", player, options);
	return party_start(command);
}

static struct rig *start_locally(const char *player, const char *options)
{
	char text[256];

	snprintf(text, sizeof text, "name = %s\n", player);
	scratch_write(player, text);
	text_format(text, sizeof text, "exec starshrike --config %s %s", player, options);
	return party_start(text);
}

struct rig *party_join(bool hosted, const char *player, const char *options)
{
	struct rig *rig = hosted ? party_visit(player, options) : start_locally(player, options);

	PARTY_SEES(rig, SEATED);
	return rig;
}

void party_pump(usec deadline)
{
	if (clock_now() >= next_tick) {
		fast_room_tick(&room);
		next_tick = clock_now() + CLOCK_TICK;
	}
	rig_pump(rigs, rig_total, clock_earlier(deadline, clock_now() + LOOK_EVERY));
}

/* Check takes only a few thousand bytes, and most of a screen is empty sky. */
const char *party_screens(void)
{
	static char text[4096];
	size_t length = 0;

	for (size_t i = 0; i < rig_total; i++)
		for (const char *at = rig_screen(&rigs[i]); *at && length + 1 < sizeof text; at++)
			if (at[0] != ' ' || at[1] != ' ')
				text[length++] = *at;
	text[length] = '\0';
	return text;
}

bool party_shows(struct rig *rig, const char *text)
{
	return strstr(rig_screen(rig), text) != NULL;
}

void party_skip_name(struct rig *rig, const char *text)
{
	PARTY_AWAIT(party_shows(rig, text) || party_shows(rig, ASKED_NAME));
	if (!party_shows(rig, text))
		rig_type(rig, "\r");
	PARTY_SEES(rig, text);
}

void party_start_round(struct rig *owner)
{
	rig_type(owner, "pr");
	PARTY_SEES(owner, "> Start the round now");
	rig_type(owner, "\r");
	PARTY_SEES(owner, "y yes");
	rig_type(owner, "y");
	PARTY_SEES(owner, "THE ROUND STARTS IN");
	PARTY_AWAIT(!party_shows(owner, "WARM-UP"));
}

/* A key can come before the room has heard that its player is back. */
static bool keep_calling(struct rig *caller, const char *call, struct rig *hearer)
{
	static usec due;

	if (clock_now() >= due) {
		rig_type(caller, "i");
		due = clock_now() + CALL_EVERY;
	}
	return party_shows(hearer, call);
}

/* Of the calls, only that for help is shown however crowded the screen is. */
void party_assert_heard(struct rig *caller, const char *name, struct rig *hearer)
{
	const struct path call = file_path(name, ": ", words_call(CALL_HELP));

	PARTY_AWAIT(keep_calling(caller, call.text, hearer));
}

int party_await_exit(struct rig *rig)
{
	PARTY_AWAIT(rig_await_exit(rig, 0));
	return rig->status;
}

void party_quit(struct rig *rig)
{
	rig_type(rig, "q");
	PARTY_SEES(rig, "quit?");
	rig_type(rig, "q");
	ck_assert_int_eq(party_await_exit(rig), 0);
	ASSERT_RESTORED(rig);
}
