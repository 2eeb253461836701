#include "arena/disk_worker.h"

#include <fcntl.h>
#include <limits.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "arena/child.h"
#include "ledger/ledger.h"
#include "ledger/players.h"
#include "ledger/transaction.h"
#include "presence/live.h"
#include "recording/recorder.h"
#include "recording/retention.h"

/* How long the server, once the room has closed, gives the worker to finish. */
#define PATIENCE MSEC(5000)

enum {
	REAP_MSEC = 5,
	NAMES_EVERY = SECONDS(3), /* in orders, nearly all of which are ticks */
};

struct report {
	int64_t entered; /* the last round that is in the ledger, or 0 */
	int64_t watchers;
	struct renaming renaming;
};

/* What the child knows of the files that it keeps up. */
struct room_files {
	struct room_storage *storage;
	struct room_state *state;
	int64_t game;              /* of the round that has been begun as a recording, or 0 */
	struct recorder *recorder; /* NULL if it could not be */
	enum audience audience;    /* the recorder's */
	int32_t steps;
	bool stale; /* the directory is */
	bool open;  /* to watchers, as last announced */
	struct live_crowd crowd;
};

_Static_assert(sizeof(struct order) <= _POSIX_PIPE_BUF, "an order is written whole or not at all");

static bool may_be_watched(const struct room_files *files)
{
	return files->recorder && files->state->watchable;
}

static struct room_listing listing_of(const struct room_files *files)
{
	const struct room_state *state = files->state;
	const struct scene *scene = &state->match.scene;
	struct room_listing listing = files->storage->entry.listing;

	listing.round = scene->round.number;
	listing.wave = match_is_warming_up(&state->match) ? 0 : scene->wave.number;
	listing.score = listing.wave > 0 ? scene_score(scene) : 0;
	listing.game = files->open ? files->game : 0;
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (room_state_has_person(state, i + 1))
			listing.pilots[listing.people++] = state->match.entrants[i].name;
	return listing;
}

static void announce_round(const struct room_files *files)
{
	const struct room_state *state = files->state;
	const struct scene *scene = &state->match.scene;
	struct live_game entry = {.game = room_state_game(state),
	                          .mode = scene->mode,
	                          .difficulty = scene->setup.difficulty,
	                          .wave = scene->wave.number,
	                          .score = scene_score(scene),
	                          .open = files->open,
	                          .unlisted = files->storage->entry.listing.named};

	for (int32_t i = MAX_PLAYERS - 1; i >= 0; i--) {
		if (room_state_has_person(state, i + 1)) {
			entry.name = state->people[i].name;
			entry.people++;
			entry.guest = state->people[i].role == ROLE_GUEST;
		}
	}
	live_announce(&files->storage->store, &entry);
}

static void announce(struct room_files *files)
{
	struct room_storage *storage = files->storage;

	files->open = may_be_watched(files);
	if (room_state_in_round(files->state))
		announce_round(files);

	const struct room_listing listing = listing_of(files);
	room_directory_update(&storage->directory, &listing);
	files->stale = false;
}

static enum audience audience_of(const struct room_state *state)
{
	return state->watchable ? AUDIENCE_ANYONE : AUDIENCE_OWNER;
}

static void begin_recording(struct room_files *files)
{
	struct store *store = &files->storage->store;
	const struct recording_label label = {.game = room_state_game(files->state),
	                                      .date = clock_date()};
	const int64_t most_bytes = retention_begin(store, label.game);

	recorder_close(files->recorder, RECORDER_SUSPENDED);
	files->recorder = NULL;
	files->game = label.game;
	files->audience = audience_of(files->state);
	if (most_bytes > 0)
		files->recorder =
			recorder_open_for(files->audience, retention_path(store, label.game).text,
		                          &label, &files->state->match.scene, most_bytes);
}

/* A recording goes on to the round's end, even if whoever wanted it has left. */
static void record(struct room_files *files)
{
	const struct room_state *state = files->state;

	if (files->recorder && files->audience == audience_of(state))
		recorder_add(files->recorder, &state->match.scene);
	else if (files->recorder ||
	         (files->game == 0 && state->record && room_state_in_round(state)))
		begin_recording(files);
	if (files->steps % LIVE_STRIDE != 0)
		return;
	if (files->open)
		live_recount(&files->storage->store, &files->crowd, LIVE_STRIDE);
	else
		files->crowd = (struct live_crowd){0};
	if (files->recorder && files->crowd.watchers > 0)
		recorder_flush(files->recorder);
}

static void end_round(struct room_files *files)
{
	struct store *store = &files->storage->store;
	struct round_result result;

	/* In this order, a watcher who finds the game gone can tell from the file why. */
	recorder_close(files->recorder, RECORDER_COMPLETE);
	files->recorder = NULL;
	live_withdraw(store);
	room_state_result(files->state, clock_date(), &result);
	ledger_enter_round(store, &result, &store->error);
	if (files->game != 0)
		retention_finish(store, files->game);
	files->game = 0;
}

static void follow(struct room_files *files, const struct order *order)
{
	room_state_apply(files->state, order);
	if (order->kind != ORDER_STEP) {
		files->stale = true;
		return;
	}
	record(files);
	if (files->state->just_ended)
		end_round(files);
	if (files->stale || files->open != may_be_watched(files) || files->steps % SECONDS(1) == 0)
		announce(files);
	files->steps = (files->steps + 1) % SECONDS(1);
}

static bool has_keyed_player(const struct room_state *state, int32_t index)
{
	return room_state_has_person(state, index + 1) && state->people[index].role == ROLE_PLAYER;
}

/* The first player whom the ledger calls something other than the room does. */
static struct renaming find_renaming(const struct room_files *files)
{
	const struct room_state *state = files->state;
	struct renaming found = {0};
	struct ledger ledger;

	if (files->storage->store.role == ROLE_LOCAL)
		return found;
	transaction_begin(&ledger, files->storage->store.shared.text, LEDGER_READ, 0);
	for (int32_t i = 0; i < MAX_PLAYERS && !found.key.hex[0]; i++) {
		if (!has_keyed_player(state, i))
			continue;

		const struct round_pilot *person = &state->people[i];
		const struct name name = players_name(&ledger, players_find(&ledger, person->key));

		if (name.text[0] && strcmp(name.text, person->name.text) != 0)
			found = (struct renaming){person->key, name};
	}
	transaction_end(&ledger, NULL);
	return found;
}

static bool same_report(const struct report *a, const struct report *b)
{
	return a->entered == b->entered && a->watchers == b->watchers &&
	       strcmp(a->renaming.key.hex, b->renaming.key.hex) == 0 &&
	       strcmp(a->renaming.name.text, b->renaming.name.text) == 0;
}

static void enter_remaining_rounds(const struct disk_worker *worker)
{
	for (int i = 0; i < worker->unentered_count; i++)
		ledger_enter_round(&worker->storage->store, &worker->unentered[i],
		                   &worker->storage->store.error);
}

/* The child. It ends only when its orders do, so that it finishes even if the server is killed. */
static _Noreturn void work(const struct disk_worker *worker, int orders, int reports)
{
	int kept[] = {orders, reports, worker->storage->directory.file};
	struct room_files files = {.storage = worker->storage, .state = worker->state};
	struct report report = {0};
	struct report sent = {0};
	struct order order;
	int32_t heard = 0;

	child_reset(kept, COUNT_OF(kept), SIG_IGN);
	enter_remaining_rounds(worker);
	if (worker->unentered_count > 0)
		report.entered = worker->unentered[worker->unentered_count - 1].game;
	while (read(orders, &order, sizeof order) == sizeof order) {
		follow(&files, &order);
		if (files.state->just_ended)
			report.entered = room_state_game(files.state);
		report.watchers = files.crowd.watchers;
		heard = (heard + 1) % NAMES_EVERY;
		if (heard == 0)
			report.renaming = find_renaming(&files);
		if (!same_report(&report, &sent) &&
		    write(reports, &report, sizeof report) == sizeof report)
			sent = report;
	}
	if (room_state_in_round(files.state))
		end_round(&files);
	_exit(0);
}

static void close_pipes(struct disk_worker *worker)
{
	close(worker->orders);
	close(worker->reports);
	worker->working = false;
	worker->watchers = 0;
}

static void start_worker(struct disk_worker *worker)
{
	int orders[2];
	int reports[2];

	worker->pause = SECONDS(1);
	if (pipe(orders) != 0)
		return;
	if (pipe(reports) != 0) {
		close(orders[0]);
		close(orders[1]);
		return;
	}
	worker->orders = orders[1];
	worker->reports = reports[0];
	fcntl(worker->orders, F_SETFL, O_NONBLOCK);
	fcntl(worker->reports, F_SETFL, O_NONBLOCK);

	const pid_t child = child_fork();
	if (child == 0)
		work(worker, orders[0], reports[1]);
	close(orders[0]);
	close(reports[1]);
	worker->working = child > 0;
	if (worker->working)
		worker->process = child;
	else
		close_pipes(worker);
}

void disk_worker_hear(void *context, const struct order *order)
{
	struct disk_worker *worker = context;

	if (!worker->working || write(worker->orders, order, sizeof *order) == sizeof *order)
		return;
	/* Left to reach the end of its orders, it would enter a round that is not over. */
	kill(worker->process, SIGKILL);
	close_pipes(worker);
}

static void forget_unentered(struct disk_worker *worker, int count)
{
	worker->unentered_count -= count;
	memmove(worker->unentered, worker->unentered + count,
	        (size_t)worker->unentered_count * sizeof worker->unentered[0]);
}

static void note_round(struct disk_worker *worker)
{
	if (worker->unentered_count == DISK_WORKER_MOST_UNENTERED)
		forget_unentered(worker, 1);
	room_state_result(worker->state, clock_date(),
	                  &worker->unentered[worker->unentered_count++]);
}

static void read_report(struct disk_worker *worker)
{
	struct report report;

	if (read(worker->reports, &report, sizeof report) != sizeof report)
		return;
	worker->watchers = (int32_t)report.watchers;
	worker->renaming = report.renaming;
	for (int i = 0; i < worker->unentered_count; i++)
		if (worker->unentered[i].game == report.entered)
			forget_unentered(worker, i + 1);
}

/* Returns whether there is no child now. `status` is left alone until there is one to give. */
static bool reap(struct disk_worker *worker, int *status)
{
	if (worker->process != 0 && waitpid(worker->process, status, WNOHANG) != 0)
		worker->process = 0;
	return worker->process == 0;
}

void disk_worker_attend(struct disk_worker *worker)
{
	if (worker->state->just_ended)
		note_round(worker);
	count_down(&worker->pause);
	worker->renaming = (struct renaming){0};
	if (worker->working)
		read_report(worker);
	/* One that is stuck in the kernel is waited out, or they would pile up. */
	else if (reap(worker, NULL) && worker->pause == 0)
		start_worker(worker);
}

void disk_worker_finish(struct disk_worker *worker)
{
	const usec deadline = clock_now() + PATIENCE;
	int status = -1;

	if (worker->working) {
		close_pipes(worker);
		while (!reap(worker, &status) && clock_now() < deadline)
			poll(NULL, 0, REAP_MSEC);
	}
	if (status == 0)
		return;
	if (worker->process != 0)
		kill(worker->process, SIGKILL);
	if (room_state_in_round(worker->state))
		note_round(worker);
	enter_remaining_rounds(worker);
}
