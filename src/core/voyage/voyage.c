#include "core/voyage/voyage.h"

#include "core/modes/mode.h"
#include "core/tuning.h"
#include "core/voyage/cards.h"
#include "core/voyage/choice.h"
#include "core/voyage/sectors.h"
#include "core/wave.h"

_Static_assert(SECTOR_COUNT - (SECTOR_SHALLOWS + 1) >= VOYAGE_SECTORS + 1 + SECTORS_OFFERED,
               "enough must be left to offer, beside the route and the present sector");

static bool has_crossed(const struct voyage *voyage, enum sector sector)
{
	for (int32_t i = 0; i < VOYAGE_SECTORS; i++)
		if (voyage->route[i] == sector)
			return true;
	return voyage->sector == sector;
}

/* They depend on the seed and the route alone. */
static void offer_sectors(const struct game *game, enum sector offers[SECTORS_OFFERED])
{
	struct rng rng =
		rng_seeded(game->setup.seed, (uint32_t)(STREAM_ROUTE + game->voyage.moults));

	for (int32_t offered = 0; offered < SECTORS_OFFERED;) {
		offers[offered] =
			(enum sector)rng_between(&rng, SECTOR_SHALLOWS + 1, SECTOR_COUNT - 1);
		offered += !has_crossed(&game->voyage, offers[offered]) &&
		           (offered == 0 || offers[offered] != offers[0]);
	}
}

/* The shrike has shed its skin in the fight, and comes to the next sector larger. */
static void take_the_offer(struct game *game, int32_t nth)
{
	struct voyage *voyage = &game->voyage;
	enum sector offers[SECTORS_OFFERED];

	offer_sectors(game, offers);
	voyage->sector = offers[nth];
	voyage->moults = int_min(voyage->moults + 1, MAX_WAVE);
	if (voyage->moults < VOYAGE_SECTORS)
		voyage->route[voyage->moults] = voyage->sector;
	for (int32_t i = 0; i < MAX_SHRIKES; i++)
		game->shrike_sizes[i] =
			int_min(1 + voyage->moults * SHRIKE_MOULT_GROWTH, SHRIKE_LARGEST);
	voyage->free_cards = int_min(voyage->free_cards + sectors_rules(voyage->sector)->cards,
	                             MAX_UPGRADES - UPGRADE_SLOTS);
}

void voyage_start(struct game *game)
{
	const int32_t skipped = game->setup.first_wave - 1;

	game->voyage.sector = game->voyage.route[0] = SECTOR_SHALLOWS;
	while (game->voyage.moults < skipped / SECTOR_WAVES)
		take_the_offer(game, 0);
	game->voyage.credit = skipped * CARD_USUAL_CREDIT * CREDIT_PER_PLACE;
	for (int32_t player = 1; player <= game->player_count; player++)
		cards_catch_up(game, player);
	wave_start(game, game->setup.first_wave);
}

static int32_t saved_percent(const struct game *game)
{
	const int64_t saved = game->voyage.saved;

	return saved > 0 ? (int32_t)(100 * saved / (saved + game->eaten)) : 0;
}

static void win(struct game *game)
{
	game->voyage.won = true;
	game->voyage.final_percent = saved_percent(game);
	game->wave.bonus = POINTS_ENDING * int_max(game->voyage.final_percent - 50, 0);
	wave_share_bonus(game);
	choice_open(game, PHASE_ENDING);
}

static bool cards_are_owed(const struct game *game)
{
	for (int32_t player = 1; player <= game->player_count; player++)
		if (cards_owed(game, player))
			return true;
	return false;
}

/* To the first phase after this one that is due. */
static void go_on(struct game *game)
{
	const struct wave *wave = &game->wave;
	const bool fought = wave->kind == WAVE_FIGHT;

	if (fought && wave->number >= VOYAGE_WAVES && !game->voyage.won)
		win(game);
	else if (fought && wave->phase < PHASE_ROUTE)
		choice_open(game, PHASE_ROUTE);
	else if (wave->phase < PHASE_CARDS && cards_are_owed(game))
		choice_open(game, PHASE_CARDS);
	else
		wave_start(game, int_min(wave->number + 1, MAX_WAVE));
}

static void act_on_the_choice(struct game *game)
{
	if (game->wave.phase == PHASE_ENDING && choice_winner(game) == ENDING_LAND) {
		wave_enter(&game->wave, PHASE_OVER);
		return;
	}
	if (game->wave.phase == PHASE_ROUTE) {
		take_the_offer(game, choice_winner(game));
		for (int32_t i = 0; i < sectors_rules(game->voyage.sector)->ships; i++)
			mode_rules(game)->give_ship(game);
	}
	go_on(game);
}

void voyage_step(struct game *game)
{
	struct wave *wave = &game->wave;

	count_up(&wave->ticks, 1);
	if (wave->phase == PHASE_FLYING)
		wave_step(game);
	else if (wave->phase == PHASE_TALLY && wave->ticks < WAVE_TALLY_TIME)
		return;
	else if (wave->phase == PHASE_TALLY && wave_all_are_out(game))
		wave_enter(wave, PHASE_OVER);
	else if (wave->phase == PHASE_TALLY)
		go_on(game);
	else if (choice_is_made(game))
		act_on_the_choice(game);
}

struct scene_voyage voyage_describe(const struct game *game)
{
	const struct voyage *voyage = &game->voyage;
	struct scene_voyage shown = {
		.sector = voyage->sector,
		.moults = voyage->moults,
		.sight = sectors_rules(voyage->sector)->sight,
		.cards_earned = cards_earned(game),
		.card_percent = cards_percent(game),
		.saved = voyage->saved,
		.saved_percent = voyage->won ? voyage->final_percent : saved_percent(game),
		.won = voyage->won,
		.choice_left = choice_time_left(game),
	};

	memcpy(shown.route, voyage->route, sizeof shown.route);
	if (game->wave.phase == PHASE_ROUTE)
		offer_sectors(game, shown.offers);
	return shown;
}
