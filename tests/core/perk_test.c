/* Each upgrade, hull and sector does what its card says. The numbers are read from its row. */
#include "core/sandbox.h"
#include "core/ship/chain.h"
#include "core/voyage/sectors.h"
#include "core/voyage/upgrades.h"

static struct game *game;
static struct player *player;
static struct unit *ship;

/* The ship flies east from AT(0, 30), with this upgrade, if any, and so many links. */
static const struct perk *fly(enum upgrade upgrade, int links)
{
	game = sandbox_open();
	player = game_player(game, 1);
	ship = ship_of(game, 1);
	sandbox_tow(game, links);
	player->upgrades[0] = upgrade;
	game->events.count = 0;
	return upgrades_perk(upgrade);
}

/* With just the chain that it needs, or one link short. */
static const struct perk *fly_with_its_chain(enum upgrade upgrade, bool enough)
{
	return fly(upgrade, upgrades_perk(upgrade)->links - !enough);
}

static struct vec south_of(const struct unit *unit, fixed distance)
{
	return vec_move(unit->body.position, (struct vec){0, distance});
}

static const struct unit *tail(void)
{
	return chain_link(game, 1, player->chain);
}

static void fire(void)
{
	sandbox_command(game, (struct command){.fire = true});
}

static void hit_the_ship(void)
{
	unit_hurt(game, ship, (struct blow){UNIT_RAIDER, NOBODY, BOLT_DAMAGE, 0});
}

/* In percent of the chain's plain worth. */
static void require_pay(int32_t percent)
{
	const int32_t worth = chain_worth(&game->wave, player->chain);
	const int32_t before = player->score;

	chain_bank(game, 1);
	ASSERT_NEAR(player->score - before, (int64_t)worth * percent / 100, CHAIN_MOST_LINKS);
}

/* One that is after the last link, from far behind. */
static struct unit *add_hunter(void)
{
	struct unit *shrike = sandbox_add_shrike(game, AT(-40, 30));

	shrike->target = unit_handle(game, tail());
	return shrike;
}

/* The cards */

TEST(every_text_fits_a_card_and_every_family_has_several)
{
	int members[UPGRADE_FAMILY_COUNT] = {0};

	for (enum upgrade upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT; upgrade++) {
		ck_assert_uint_le(strlen(upgrade_card(upgrade)->text), CARD_TEXT_WIDTH);
		members[upgrade_card(upgrade)->family]++;
	}
	for (enum hull hull = HULL_SKIFF; hull < HULL_COUNT; hull++)
		ck_assert_uint_le(strlen(hull_card(hull)->text), CARD_TEXT_WIDTH);
	for (enum sector sector = SECTOR_SHALLOWS; sector < SECTOR_COUNT; sector++) {
		ck_assert_uint_le(strlen(sector_card(sector)->threat), CARD_TEXT_WIDTH);
		ck_assert_uint_le(strlen(sector_card(sector)->pay), CARD_TEXT_WIDTH);
	}
	for (int family = 0; family < UPGRADE_FAMILY_COUNT; family++)
		ck_assert_int_ge(members[family], 2);
	ck_assert_int_ge(UPGRADE_COUNT - 1, 24);
}

/* `other` is one more number that the text may have. */
static void require_true_numbers(const char *text, const struct perk *perk, int32_t other)
{
	for (const char *at = text; (at = strpbrk(at, "0123456789"));) {
		char *end;
		const long number = strtol(at, &end, 10);

		ck_assert_msg(number == other || number == perk->links || number == perk->arms ||
		                      number == perk->amount ||
		                      number == perk->change.pay_percent ||
		                      SECONDS(number) == perk->rest ||
		                      number == CHAIN_MOST_LINKS + perk->change.most_links,
		              "'%s' disagrees with its row", text);
		at = end;
	}
	if (strstr(text, "ouble"))
		ck_assert_msg(perk->amount + perk->change.pay_percent == 100, "'%s' is not double",
		              text);
}

TEST(every_number_on_a_card_is_one_of_its_rows)
{
	for (enum upgrade upgrade = UPGRADE_NONE + 1; upgrade < UPGRADE_COUNT; upgrade++) {
		fly(upgrade, upgrades_perk(upgrade)->links);
		chain_bank(game, 1);
		require_true_numbers(upgrade_card(upgrade)->text, upgrades_perk(upgrade),
		                     player->guard / TICKS_PER_SECOND);
	}
	for (enum hull hull = HULL_SKIFF; hull < HULL_COUNT; hull++)
		require_true_numbers(hull_card(hull)->text, upgrades_hull_perk(hull), 0);
	for (enum sector sector = SECTOR_SHALLOWS; sector < SECTOR_COUNT; sector++)
		require_true_numbers(sector_card(sector)->pay, &sectors_rules(sector)->perk,
		                     sectors_rules(sector)->drifters);
}

/* Arms. In most of these, `nth` says whether the chain is long enough. */

TEST_EACH(the_stinger_shoots_from_the_last_link_and_then_rests, 2)
{
	const struct perk *perk = fly_with_its_chain(UPGRADE_STINGER, nth);
	struct unit *target = sandbox_add_target(game, south_of(tail(), ROWS(5)));

	target->health = 100 * BOLT_DAMAGE;
	sandbox_command(game, (struct command){.brake = true});
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), nth);
	ck_assert(!nth || vec_distance(game->shots[0].body.position, tail()->body.position) == 0);
	sandbox_run(game, 3 * perk->rest - 1);
	ck_assert_int_eq(target->health, (100 - 3 * nth) * BOLT_DAMAGE);
}

TEST_EACH(the_broadside_shoots_from_each_late_link_and_those_show_as_armed, 3)
{
	int armed = 0;

	fly(UPGRADE_BROADSIDE, upgrades_perk(UPGRADE_BROADSIDE)->arms - 1 + nth);
	sandbox_add_target(game, south_of(tail(), ROWS(4)));
	sandbox_run(game, 1);
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), nth);

	const struct scene *scene = sandbox_view(game, 1).scene;
	for (int32_t i = 0; i < scene->unit_count; i++)
		armed += scene->units[i].armed;
	ck_assert_int_eq(armed, nth);
}

TEST_EACH(barbs_burn_what_touches_the_chain_and_nothing_further, 2)
{
	fly_with_its_chain(UPGRADE_BARBS, nth);
	const struct unit *touching = sandbox_add_target(game, south_of(tail(), ROWS(1)));
	const struct unit *clear = sandbox_add_target(game, south_of(tail(), ROWS(4)));

	sandbox_run(game, 1);
	ck_assert_int_eq(touching->state == STATE_FADING, nth);
	ck_assert(unit_solid(clear));
}

TEST_EACH(the_whip_bursts_at_the_tail_on_a_sharp_turn_alone, 2)
{
	const struct perk *perk = fly_with_its_chain(UPGRADE_WHIP, true);
	const struct unit *near =
		sandbox_add_target(game, south_of(tail(), perk->amount - ROWS(1)));
	const struct unit *far = sandbox_add_target(game, south_of(tail(), perk->amount + ROWS(1)));

	sandbox_command(game,
	                (struct command){.steer = nth ? DIRECTION_NORTH : DIRECTION_NORTH_EAST});
	ck_assert_int_eq(near->state == STATE_FADING, nth);
	ck_assert(unit_solid(far));
}

/* It is listed before the drifter, or after it. */
TEST_EACH(the_flare_blasts_at_a_pick_up_and_what_it_has_destroyed_is_harmless, 2)
{
	fly(UPGRADE_FLARE, 0);
	player->shield = true;
	for (int i = 0; i < 2; i++) {
		if (i == nth)
			sandbox_add(game, UNIT_DRIFTER, ship->body.position, 0);
		else
			sandbox_add_target(game, ship->body.position);
	}
	const struct unit *near = sandbox_add_target(game, south_of(ship, ROWS(3)));

	sandbox_run(game, 1);
	ck_assert_int_eq(near->state, STATE_FADING);
	/* The shield goes only if the crash came first. */
	ck_assert_int_eq(player->shield, player->kills == 2);
}

TEST(a_blast_spares_the_shrike)
{
	fly(UPGRADE_FLARE, 0);
	const struct unit *shrike = sandbox_add_shrike(game, south_of(ship, ROWS(3)));

	chain_take(game, 1, sandbox_add(game, UNIT_DRIFTER, ship->body.position, 0));
	ck_assert_int_eq(sandbox_events(game, EVENT_BLAST), 1);
	ck_assert_int_eq(shrike->health, SHRIKE_HEALTH_PER_SIZE);
}

TEST_EACH(the_squall_leaves_a_storm_where_the_tail_was, 2)
{
	fly_with_its_chain(UPGRADE_SQUALL, nth);
	sandbox_run(game, 1);

	const struct vec dropped = tail()->body.position;
	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(sandbox_shots(game, SHOT_STORM), nth);
	ck_assert(!nth || vec_within(game->shots[0].body.position, dropped, ROWS(1)));
}

/* The gun */

TEST_EACH(the_dynamo_adds_a_bolt_to_each_side_for_every_so_many_links, 3)
{
	const int32_t links = upgrades_perk(UPGRADE_DYNAMO)->links;

	fly(UPGRADE_DYNAMO, (nth + 1) * links - 1);
	fire();
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1 + 2 * nth);
}

TEST_EACH(the_twin_fires_back_over_the_chain, 2)
{
	fly_with_its_chain(UPGRADE_TWIN, nth);
	fire();
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1 + nth);
	ck_assert_int_eq(game->shots[nth].body.heading, DEGREES(180 * nth));
}

TEST(the_hammer_hits_harder_and_a_bolt_keeps_the_damage_that_it_was_fired_with)
{
	const struct perk *perk = fly(UPGRADE_HAMMER, 0);
	struct unit *target = sandbox_add_target(game, AT(15, 30));

	target->health = 1000;
	fire();
	player->upgrades[0] = UPGRADE_NONE;
	sandbox_run(game, SECONDS(1));
	ck_assert_int_gt(perk->change.bolt_damage, 0);
	ck_assert_int_eq(target->health, 1000 - BOLT_DAMAGE - perk->change.bolt_damage);
}

TEST_EACH(the_seeker_finds_what_the_plain_gun_does_not, 2)
{
	const angle off = SHIP_AIM_CONE + upgrades_perk(UPGRADE_SEEKER)->change.aim_cone / 2;

	fly(nth ? UPGRADE_SEEKER : UPGRADE_NONE, 0);
	sandbox_add_target(game, vec_ahead(ship->body.position, off, ROWS(10)));
	fire();
	ASSERT_NEAR(game->shots[0].body.heading, nth ? off : 0, DEGREES(1));
}

TEST(the_harpoon_reels_in_one_drifter_ahead_and_none_aside_or_beyond_its_range)
{
	const struct perk *perk = fly(UPGRADE_HARPOON, 0);
	const struct vec ahead = vec_ahead(ship->body.position, 0, perk->amount - ROWS(1));

	sandbox_add(game, UNIT_DRIFTER, south_of(ship, ROWS(4)), 0);
	sandbox_add(game, UNIT_DRIFTER, vec_ahead(ahead, 0, ROWS(2)), 0);
	const struct unit *first = sandbox_add(game, UNIT_DRIFTER, ahead, 0);
	sandbox_add(game, UNIT_DRIFTER, ahead, 0);
	fire();
	ck_assert(player->chain == 1 && first->state == STATE_TOWED);
	ck_assert_int_eq(sandbox_events(game, EVENT_REELED), 1);
}

TEST_EACH(the_armoury_loads_a_special_at_a_bank, 2)
{
	fly_with_its_chain(UPGRADE_ARMOURY, nth);
	chain_bank(game, 1);
	ck_assert_int_eq(player->ammo[player->special] > 0, nth);
}

TEST(the_gun_is_slower_astern)
{
	fly(UPGRADE_NONE, 0);
	player->helm.astern = true;
	for (int tick = 0; tick < 2 * SHIP_ASTERN_RELOADS * SHIP_RELOAD; tick++)
		fire();
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 2);
}

/* The rig */

TEST(the_magnet_reaches_further_and_only_for_the_ship_that_has_it)
{
	const fixed more = upgrades_perk(UPGRADE_MAGNET)->change.reach;

	game = sandbox_open_for(2);
	ship_of(game, 1)->body.position = ship_of(game, 2)->body.position = AT(0, 30);
	game->players[1].upgrades[0] = UPGRADE_MAGNET;
	sandbox_add(game, UNIT_DRIFTER, south_of(ship_of(game, 1), SHIP_REACH + more), 0);
	sandbox_add(game, UNIT_DRIFTER, south_of(ship_of(game, 1), -SHIP_REACH - more - ROWS(1)),
	            0);
	sandbox_run(game, 2);
	ck_assert(game->players[0].chain == 0 && game->players[1].chain == 1);
}

TEST(the_slipstream_makes_links_a_help_and_ballast_a_greater_burden)
{
	static const enum upgrade upgrades[] = {UPGRADE_BALLAST, UPGRADE_NONE, UPGRADE_SLIPSTREAM};
	fixed slower = 0;

	for (size_t i = 0; i < COUNT_OF(upgrades); i++) {
		const struct perk *perk = fly(upgrades[i], 5);
		const int32_t drag =
			5 * (SHIP_DRAG_PERCENT + (perk ? perk->change.link_drag_percent : 0));

		sandbox_run(game, 1);
		ASSERT_NEAR(ship->body.speed, SHIP_SPEED * (100 - drag) / 100, 2);
		ck_assert_int_eq(sandbox_view(game, 1).player->cruise, ship->body.speed);
		ck_assert_int_gt(ship->body.speed, slower);
		slower = ship->body.speed;
	}
	ck_assert_int_gt(slower, SHIP_SPEED);
}

TEST_EACH(the_tractor_banks_from_further_out, 2)
{
	const fixed reach = BEACON_REACH + fly(UPGRADE_TRACTOR, 2)->change.bank_reach;

	game->wave.beacon = vec_ahead(ship->body.position, 0, nth ? reach : reach + ROWS(1));
	sandbox_run(game, 1);
	ck_assert_int_eq(player->rescued, 2 * nth);
}

TEST_EACH(the_aegis_gives_a_shield_at_a_bank, 2)
{
	fly_with_its_chain(UPGRADE_AEGIS, nth);
	chain_bank(game, 1);
	ck_assert_int_eq(player->shield, nth);
}

TEST_EACH(the_martyr_gives_the_chain_for_the_ship_and_then_rests, 2)
{
	const struct perk *perk = fly_with_its_chain(UPGRADE_MARTYR, nth);

	hit_the_ship();
	ck_assert_int_eq(player->chain, 0);
	ck_assert_int_eq(player->ships, SHIPS_AT_START - !nth);
	if (!nth)
		return;
	while (player->chain < perk->links)
		chain_take(game, 1, sandbox_add(game, UNIT_DRIFTER, ship->body.position, 0));
	sandbox_run(game, SHIP_SHIELD_GUARD_TIME);
	hit_the_ship();
	ck_assert_int_eq(player->ships, SHIPS_AT_START - 1);
}

TEST_EACH(the_shock_blasts_and_guards_at_a_bank, 2)
{
	const struct perk *perk = fly_with_its_chain(UPGRADE_SHOCK, nth);
	const struct unit *near = sandbox_add_target(game, south_of(ship, perk->amount - ROWS(1)));

	chain_bank(game, 1);
	ck_assert_int_eq(near->state == STATE_FADING, nth);
	hit_the_ship();
	ck_assert_int_eq(player->ships, SHIPS_AT_START - !nth);
}

/* Escapes */

TEST_EACH(hush_and_the_nebula_slow_the_frenzy_and_blood_quickens_it, 3)
{
	static const enum upgrade upgrades[] = {UPGRADE_HUSH, UPGRADE_BLOOD, UPGRADE_NONE};
	const struct perk *perk = fly(upgrades[nth], 3);
	const struct unit *shrike = add_hunter();

	if (!perk) {
		game->voyage.sector = SECTOR_NEBULA;
		perk = &sectors_rules(SECTOR_NEBULA)->perk;
	}
	sandbox_run(game, 10);
	ck_assert_int_eq(shrike->frenzy, 10 * 3 * (100 + perk->change.frenzy_percent));
	ck_assert_int_eq(shrike->frenzy > 10 * 3 * 100, upgrades[nth] == UPGRADE_BLOOD);
}

TEST(the_burner_speeds_the_ship_only_while_it_is_hunted)
{
	const struct perk *perk = fly(UPGRADE_BURNER, 2);
	const fixed cruise = ship->body.speed;

	sandbox_run(game, SECONDS(1));
	ck_assert_int_eq(ship->body.speed, cruise);

	struct unit *shrike = add_hunter();
	sandbox_run(game, 5);
	for (int tick = 0; tick < 2 * perk->rest; tick++) {
		sandbox_run(game, 1);
		ASSERT_NEAR(ship->body.speed,
		            (int64_t)cruise * (SHIP_SPEED + perk->change.speed) / SHIP_SPEED, 2);
	}
	unit_remove(shrike);
	sandbox_run(game, perk->rest + 1);
	ck_assert_int_eq(ship->body.speed, cruise);
}

TEST(the_decoy_takes_one_bite_and_the_shrike_keeps_its_target)
{
	fly(UPGRADE_DECOY, 8);
	const struct unit *prey = tail();
	const struct unit *shrike = add_hunter();

	sandbox_command(game, (struct command){.brake = true});
	sandbox_run_until(game, shrike, STATE_FLEEING);
	ck_assert_int_eq(player->chain, 8);
	ck_assert_int_eq(sandbox_events(game, EVENT_UPGRADE_ACTED), 1);
	sandbox_run_until(game, shrike, STATE_HOLDING);
	ck_assert_int_eq(prey->state, STATE_SEIZED);
}

/* Bargains */

TEST_EACH(blood_and_ballast_pay_more_and_the_scene_shows_what_will_be_paid, 2)
{
	const struct perk *perk = fly(nth ? UPGRADE_BLOOD : UPGRADE_BALLAST, 3);
	const int32_t shown = sandbox_view(game, 1).player->chain_worth;

	require_pay(100 + perk->change.pay_percent);
	ASSERT_NEAR(player->score, shown, 3);
}

TEST_EACH(the_daredevil_pays_only_in_a_frenzy, 2)
{
	const struct perk *perk = fly(UPGRADE_DAREDEVIL, 3);

	add_hunter()->frenzy = nth ? SHRIKE_FULL_FRENZY : SHRIKE_FULL_FRENZY / 10;
	require_pay(100 + nth * perk->amount);
}

/* One link short, just right, and one over. */
TEST_EACH(the_jackpot_pays_from_its_length_on_and_the_quartet_at_its_length_alone, 3)
{
	const struct perk *perk =
		fly(UPGRADE_JACKPOT, upgrades_perk(UPGRADE_JACKPOT)->links - 1 + nth);

	require_pay(100 + (nth > 0) * perk->amount);
	perk = fly(UPGRADE_QUARTET, upgrades_perk(UPGRADE_QUARTET)->links - 1 + nth);
	require_pay(100 + (nth == 1) * perk->amount);
}

TEST_EACH(the_shepherd_pays_until_one_is_eaten, 2)
{
	const struct perk *perk = fly(UPGRADE_SHEPHERD, 3);

	game->wave.eaten = nth;
	require_pay(100 + !nth * perk->amount);
}

TEST_EACH(the_bounty_pays_for_a_kill_by_the_link, 4)
{
	const struct perk *perk = fly(UPGRADE_BOUNTY, nth);

	unit_hurt(game, sandbox_add_target(game, AT(0, 50)),
	          (struct blow){UNIT_SHIP, 1, BOLT_DAMAGE, 0});
	ASSERT_NEAR(player->score - unit_rules(UNIT_GUNNER)->points,
	            nth * chain_worth(&game->wave, 1) * perk->amount / 100, 1);
}

/* Hulls and sectors */

static const struct perk *fly_a(enum hull hull, int links)
{
	fly(UPGRADE_NONE, links);
	game->setup.hull = hull;
	sandbox_run(game, 1);
	return upgrades_hull_perk(hull);
}

TEST(the_dart_is_fast_and_tows_few_for_more)
{
	const struct perk *perk = fly_a(HULL_DART, 0);

	ck_assert_int_gt(ship->body.speed, SHIP_SPEED);
	for (int i = 0; i < CHAIN_MOST_LINKS; i++)
		sandbox_add(game, UNIT_DRIFTER, ship->body.position, 0);
	sandbox_run(game, 1);
	ck_assert_int_eq(player->chain, CHAIN_MOST_LINKS + perk->change.most_links);
	ck_assert_int_eq(sandbox_view(game, 1).player->next_link_worth, 0);
	require_pay(100 + perk->change.pay_percent);
}

TEST(the_barge_is_slow_feels_no_drag_and_is_paid_by_the_length)
{
	const struct perk *perk = fly_a(HULL_BARGE, 8);

	ck_assert_int_lt(perk->change.speed, 0);
	ck_assert_int_eq(ship->body.speed, SHIP_SPEED + perk->change.speed);
	require_pay(100 + 8 * perk->amount);
}

TEST(the_warden_reloads_slowly_and_its_links_fire_with_it)
{
	const struct perk *perk = fly_a(HULL_WARDEN, 3);

	sandbox_add_target(game, south_of(chain_link(game, 1, 2), ROWS(5)));
	fire();
	ck_assert_int_eq(sandbox_shots(game, SHOT_BOLT), 1 + 3);
	ck_assert_int_gt(perk->change.reload, 0);
	ck_assert_int_eq(player->helm.reload, SHIP_RELOAD + perk->change.reload);
}

TEST(what_a_hull_a_sector_and_an_upgrade_pay_adds_up)
{
	const int32_t dart = fly_a(HULL_DART, 3)->change.pay_percent;

	game->voyage.sector = SECTOR_TIDE;
	player->upgrades[0] = UPGRADE_BLOOD;
	require_pay(100 + dart + sectors_rules(SECTOR_TIDE)->perk.change.pay_percent +
	            upgrades_perk(UPGRADE_BLOOD)->change.pay_percent);
}

TEST_EACH(in_the_pinball_a_bounce_blasts_and_pays_for_a_chain, 2)
{
	fly(UPGRADE_NONE, 3 * nth);
	game->voyage.sector = SECTOR_PINBALL;
	sandbox_wall(game, 3, MATERIAL_BUMPER);

	const struct unit *near = sandbox_add_target(game, AT(1, 33));
	sandbox_run_until(game, near, STATE_FADING);
	ck_assert_int_eq(player->score > unit_rules(UNIT_GUNNER)->points, nth);
}
