#include "core/voyage/cards.h"

#include "core/modes/mode.h"
#include "core/ship/chain.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/upgrades.h"

/* The credit that pays for so many cards in all. Each costs more than the last. */
static int32_t price(int32_t cards)
{
	return cards == 0 ? 0
	                  : (CARD_FIRST_PRICE + (cards - 1) * CARD_SECOND_PRICE +
	                     (cards - 1) * (cards - 2) / 2 * CARD_PRICE_GAIN) *
	                            CREDIT_PER_PLACE;
}

void cards_credit(struct game *game, int32_t links)
{
	count_up(&game->voyage.credit,
	         chain_places(links) * CREDIT_PER_PLACE * 100 / mode_price_percent(game));
}

static int32_t bought(const struct game *game)
{
	int32_t cards = 0;

	while (cards < UPGRADE_SLOTS && game->voyage.credit >= price(cards + 1))
		cards++;
	return cards;
}

int32_t cards_earned(const struct game *game)
{
	return int_min(bought(game) + game->voyage.free_cards, MAX_UPGRADES);
}

int32_t cards_percent(const struct game *game)
{
	const int32_t cards = bought(game);

	if (cards == UPGRADE_SLOTS)
		return 0;
	return 100 * (game->voyage.credit - price(cards)) / (price(cards + 1) - price(cards));
}

bool cards_owed(const struct game *game, int32_t player)
{
	const struct player *owed = &game->players[player - 1];

	return owed->pilot.seat != SEAT_EMPTY && upgrade_count(owed->upgrades) < cards_earned(game);
}

static bool has_family(const enum upgrade build[MAX_UPGRADES], enum upgrade_family family)
{
	for (int32_t i = 0; i < upgrade_count(build); i++)
		if (upgrade_card(build[i])->family == family)
			return true;
	return false;
}

/* The cards are of three families. */
static bool may_deal(const enum upgrade build[MAX_UPGRADES], const enum upgrade *cards,
                     int32_t dealt, enum upgrade upgrade)
{
	const enum upgrade_family family = upgrade_card(upgrade)->family;

	for (int32_t i = 0; i < dealt; i++)
		if (upgrade_card(cards[i])->family == family)
			return false;
	return !upgrade_is_in(build, upgrade) &&
	       !(family == UPGRADES_ESCAPE && has_family(build, family));
}

/* The first is of a family that the build has, if it can be. Every upgrade draws a lot, even one
 * that cannot be dealt, so that two builds are dealt alike where they can be. */
void cards_deal(const struct game *game, int32_t player, enum upgrade cards[CARDS_DEALT])
{
	const enum upgrade *build = game->players[player - 1].upgrades;
	const int32_t most_links = perk_stats(game, player).most_links;
	struct rng rng =
		rng_seeded(game->setup.seed, (uint32_t)(STREAM_CARDS + player * (MAX_UPGRADES + 1) +
	                                                upgrade_count(build)));

	for (int32_t dealt = 0; dealt < CARDS_DEALT; dealt++) {
		int32_t best = -1;

		for (enum upgrade upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT; upgrade++) {
			const bool suits =
				dealt == 0 && has_family(build, upgrade_card(upgrade)->family);
			const int32_t lot =
				rng_between(&rng, 0, MAX_COUNT) + (suits ? MAX_COUNT : 0);

			if (lot > best && upgrades_perk(upgrade)->links <= most_links &&
			    may_deal(build, cards, dealt, upgrade)) {
				best = lot;
				cards[dealt] = upgrade;
			}
		}
	}
}

static enum upgrade take(struct game *game, int32_t player, int32_t nth)
{
	enum upgrade *build = game_player(game, player)->upgrades;
	enum upgrade cards[CARDS_DEALT] = {UPGRADE_NONE};

	cards_deal(game, player, cards);
	build[upgrade_count(build)] = cards[nth];
	return cards[nth];
}

void cards_pick(struct game *game, int32_t player)
{
	ship_report(game, EVENT_PICKED, player,
	            (int32_t)take(game, player, game_player(game, player)->cursor));
	game_player(game, player)->cursor = 0;
}

/* Each card in turn, or the build would be all of one family. */
static void fill(struct game *game, int32_t player, int32_t cards)
{
	for (int32_t nth = 0; nth < cards && cards_owed(game, player); nth++)
		take(game, player, nth % CARDS_DEALT);
}

void cards_catch_up(struct game *game, int32_t player)
{
	fill(game, player, MAX_UPGRADES);
}

void cards_match_the_crew(struct game *game, int32_t player)
{
	int32_t most = 0;

	for (int32_t i = 0; i < game->player_count; i++)
		most = int_max(most, upgrade_count(game->players[i].upgrades));
	fill(game, player, most);
	game_player(game, player)->decided =
		game->wave.phase == PHASE_CARDS && !cards_owed(game, player);
}

void cards_impose(struct game *game, int32_t player, const enum upgrade build[MAX_UPGRADES])
{
	if (game->ticks > 0 && game->wave.phase != PHASE_CARDS)
		return;
	for (int32_t i = 0; i < MAX_UPGRADES; i++)
		game_player(game, player)->upgrades[i] =
			i < cards_earned(game) ? build[i] : UPGRADE_NONE;
	game_player(game, player)->decided = true;
}
