#include "arena/desk.h"

#include "store/live.h"
#include "store/shelf.h"

enum {
	WATCHED_STRIDE = 10 /* ticks between the writes of a round that is being watched */
};

static bool may_be_watched(const struct desk *desk)
{
	return desk->recorder && desk->stage->watchable && !desk->office->card.listing.named;
}

static struct room_listing listing_of(const struct desk *desk)
{
	const struct stage *stage = desk->stage;
	const struct scene *scene = &stage->match.scene;
	struct room_listing listing = desk->office->card.listing;

	listing.round = scene->round.number;
	listing.wave = scene->wave.number;
	listing.score = scene_score(scene);
	listing.game = desk->open ? desk->game : 0;
	for (int32_t i = 0; i < MAX_PLAYERS; i++)
		if (stage_has_person(stage, i + 1))
			listing.pilots[listing.people++] = stage->match.entrants[i].name;
	return listing;
}

static void announce_round(const struct desk *desk)
{
	const struct stage *stage = desk->stage;
	const struct scene *scene = &stage->match.scene;
	struct live_game entry = {.game = stage_game(stage),
	                          .mode = scene->mode,
	                          .difficulty = scene->setup.difficulty,
	                          .wave = scene->wave.number,
	                          .score = scene_score(scene),
	                          .open = desk->open};

	for (int32_t i = MAX_PLAYERS - 1; i >= 0; i--) {
		if (stage_has_person(stage, i + 1)) {
			entry.name = stage->people[i].name;
			entry.people++;
			entry.guest = stage->people[i].role == ROLE_GUEST;
		}
	}
	live_announce(&desk->office->store, &entry);
}

static void announce(struct desk *desk)
{
	struct office *office = desk->office;

	desk->open = may_be_watched(desk);
	if (stage_in_round(desk->stage) && !office->card.listing.named)
		announce_round(desk);

	const struct room_listing listing = listing_of(desk);
	cards_write_news(office->cards, office->card.slot, &listing);
	desk->stale = false;
}

static void begin_recording(struct desk *desk)
{
	struct store *store = &desk->office->store;
	const struct recording_label label = {.game = stage_game(desk->stage),
	                                      .date = clock_date()};
	const int64_t most_bytes = shelf_begin(store, label.game);

	desk->game = label.game;
	if (most_bytes > 0)
		desk->recorder = recorder_open(shelf_path(store, label.game).text, &label,
		                               &desk->stage->match.scene, most_bytes);
}

/* A recording goes on to the round's end, even if whoever wanted it has left. */
static void record(struct desk *desk)
{
	if (desk->recorder)
		recorder_add(desk->recorder, &desk->stage->match.scene);
	else if (desk->game == 0 && desk->stage->record && stage_in_round(desk->stage))
		begin_recording(desk);
	if (desk->steps % WATCHED_STRIDE != 0)
		return;
	desk->watchers = desk->open ? live_watchers(&desk->office->store) : 0;
	if (desk->recorder && desk->watchers > 0)
		recorder_flush(desk->recorder);
}

static void end_round(struct desk *desk)
{
	struct store *store = &desk->office->store;
	struct round_result result;

	/* In this order, a watcher who finds the game gone can tell from the file why. */
	recorder_close(desk->recorder, RECORDER_COMPLETE);
	desk->recorder = NULL;
	live_withdraw(store);
	stage_result(desk->stage, clock_date(), &result);
	rounds_enter(store, &result);
	if (desk->game != 0)
		shelf_finish(store, desk->game);
	desk->game = 0;
}

void desk_obey(struct desk *desk, const struct order *order)
{
	stage_obey(desk->stage, order);
	if (order->kind != ORDER_STEP) {
		desk->stale = true;
		return;
	}
	/* The list is closed before the file has anything of someone who refuses watchers. */
	if (desk->open && !may_be_watched(desk))
		announce(desk);
	record(desk);
	if (desk->stage->just_ended)
		end_round(desk);
	if (desk->stale || desk->open != may_be_watched(desk) || desk->steps % SECONDS(1) == 0)
		announce(desk);
	desk->steps = (desk->steps + 1) % SECONDS(1);
}

void desk_close(struct desk *desk)
{
	if (stage_in_round(desk->stage))
		end_round(desk);
}
