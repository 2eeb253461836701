#include "feed/flight.h"

#include <sys/socket.h>
#include <unistd.h>

#include "recording/retention.h"

void flight_arrive(struct flight *flight)
{
	flight->store = fixture_player('a', 10);
	flight_allow(flight);
}

void flight_start(struct flight *flight)
{
	struct solo *solo = &flight->solo;

	solo_start(solo, &flight->store, (struct setup){5, DIFFICULTY_NORMAL, 1, HULL_SKIFF},
	           MODE_RANKED, true);
	solo->feed.keep(&solo->feed);
}

void flight_continue(struct flight *flight)
{
	ck_assert(solo_continue(&flight->solo, &flight->store, MODE_RANKED));
}

void flight_tick(struct flight *flight)
{
	flight->solo.feed.step(&flight->solo.feed, &(struct command){0});
}

void flight_fly(struct flight *flight, int32_t ticks)
{
	for (int32_t i = 0; i < ticks; i++)
		flight_tick(flight);
}

void flight_pause(struct flight *flight)
{
	solo_note_pause(&flight->solo);
	flight->solo.feed.keep(&flight->solo.feed);
}

void flight_finish(struct flight *flight)
{
	struct result result;
	struct standing standing;

	ck_assert(solo_finish(&flight->solo, name_from("Ann"), &result));
	ck_assert(ledger_enter(&flight->store, &result, &standing, &flight->store.error));
}

void flight_leave(struct flight *flight)
{
	flight_pause(flight);
	solo_stop(&flight->solo);
}

void flight_refuse(struct flight *flight)
{
	solo_share(&flight->solo, true, false, name_from("Ann"));
}

void flight_allow(struct flight *flight)
{
	solo_share(&flight->solo, true, true, name_from("Ann"));
}

void flight_stop_recording(struct flight *flight)
{
	solo_share(&flight->solo, false, true, name_from("Ann"));
}

struct request {
	flight_deed *deed;
	int times;
};

static void serve(int line)
{
	static struct flight flight;
	struct request request;
	struct flight_process news = {0};

	flight_arrive(&flight);
	while (read(line, &request, sizeof request) == (ssize_t)sizeof request) {
		for (int i = 0; i < request.times; i++)
			request.deed(&flight);
		news.game = flight.solo.save.id;
		news.tick = flight.solo.feed.scene.ticks;
		news.watchers = flight.solo.feed.watchers;
		if (write(line, &news, sizeof news) < 0)
			break;
	}
	_exit(EXIT_SUCCESS);
}

struct flight_process flight_remote(void)
{
	int ends[2];

	ck_assert_int_eq(socketpair(AF_UNIX, SOCK_STREAM, 0, ends), 0);
	const pid_t child = fixture_fork();

	close(ends[child != 0]);
	if (child == 0)
		serve(ends[1]);
	return (struct flight_process){.pid = child, .line = ends[0]};
}

void flight_ask(struct flight_process *remote, flight_deed *deed, int times)
{
	const struct request request = {deed, times};
	struct flight_process news;

	REQUIRE(write(remote->line, &request, sizeof request) == (ssize_t)sizeof request &&
	                read(remote->line, &news, sizeof news) == (ssize_t)sizeof news,
	        "the other process has ended");
	news.pid = remote->pid;
	news.line = remote->line;
	*remote = news;
}

const struct contents *flight_whole(const char *path)
{
	static struct contents contents;
	static struct scene scene;
	struct error error = {""};
	struct playback *playback = playback_open(path, &error);

	REQUIRE(playback && playback_seek(playback, 0, &scene, &error), "%s", error.text);
	contents = *playback_contents(playback);
	for (int32_t tick = contents.first_tick + 1; tick <= contents.last_tick; tick++)
		REQUIRE(playback_next(playback, &scene, &error) && scene.ticks == tick,
		        "no tick %d. %s", tick, error.text);
	playback_close(playback);
	return &contents;
}

struct path flight_path(int64_t game)
{
	const struct store store = fixture_player('a', 10);

	return retention_path(&store, game);
}

const struct contents *flight_recorded(int64_t game)
{
	return flight_whole(flight_path(game).text);
}
