#include "core/capture.h"

#include <string.h>

#include "core/enemies/arrivals.h"
#include "core/enemies/fight.h"
#include "core/enemies/hunt.h"
#include "core/enemies/shrike.h"
#include "core/ship/chain.h"
#include "core/ship/ship.h"
#include "core/tuning.h"
#include "core/voyage/cards.h"
#include "core/voyage/perk.h"
#include "core/voyage/voyage.h"
#include "core/wave.h"

static struct scene_wave wave_of(const struct game *game)
{
	const struct wave *wave = &game->wave;

	return (struct scene_wave){
		.number = wave->number,
		.kind = wave->kind,
		.field = wave->field,
		.newcomer = arrivals_newcomer(wave->number),
		.lesson = wave->lesson,
		.fight = fight_describe(game, NULL),
		.phase = wave->phase,
		.ticks = wave->ticks,
		.hunt = wave->hunt,
		.drifters = wave->drifters,
		.rescued = wave->rescued,
		.eaten = wave->eaten,
		.bonus = wave->bonus,
		.penalty = wave->phase == PHASE_TALLY && wave_costs_a_ship(wave),
		.beacon = wave->beacon,
	};
}

static struct scene_player player_of(const struct game *game, int32_t number)
{
	const struct player *player = &game->players[number - 1];
	const struct wave *wave = &game->wave;
	const struct ship_stats stats = perk_stats(game, number);
	const int32_t next_link = player->chain < stats.most_links ? player->chain + 1 : 0;
	struct scene_player shown = {
		.score = player->score,
		.ships = player->ships,
		.special = player->special,
		.ammo = player->ammo[player->special],
		.shield = player->shield,
		.guard = player->guard,
		.chain = player->chain,
		.chain_worth = int_percent(chain_worth(wave, player->chain), stats.pay_percent),
		.next_link_worth =
			int_percent(chain_link_worth(wave, next_link), stats.pay_percent),
		.cruise = ship_cruise(game, number),
		.drag_percent = chain_drag_percent(&stats, player->chain),
		.astern = player->helm.astern,
		.streak = player->streak >= STREAK_STEP ? player->streak : 0,
		.lost_to = player->lost_to,
		.rescued = player->rescued,
		.kills = player->kills,
		.best_chain = player->best_chain,
		.stats = stats,
		.cursor = player->cursor,
		.decided = player->decided,
	};

	memcpy(shown.upgrades, player->upgrades, sizeof shown.upgrades);
	if (wave->phase == PHASE_CARDS && !player->decided && cards_owed(game, number))
		cards_deal(game, number, shown.cards);
	return shown;
}

static int32_t state_span(const struct unit *unit)
{
	if (unit->state == STATE_WARNING)
		return unit_rules(unit->kind)->warning;
	if (unit->state == STATE_BRISTLING)
		return FIGHT_BRISTLE_TIME;
	if (unit->state == STATE_HOLDING && unit->kind == UNIT_SHRIKE)
		return SHRIKE_HOLD_TIME;
	return unit->state == STATE_FADING ? ENEMY_FADE_TIME : 0;
}

static fixed aim_of(const struct unit *unit)
{
	if (unit->state != STATE_WARNING || unit_rules(unit->kind)->charge_speed == 0)
		return 0;
	return unit->kind == UNIT_SHRIKE ? shrike_lunge_length(unit) : ENEMY_AIM_LINE;
}

static struct scene_unit unit_of(const struct game *game, const struct unit *unit)
{
	return (struct scene_unit){
		.id = unit->generation,
		.kind = unit->kind,
		.owner = unit->owner,
		.state = unit->state,
		.state_ticks = unit->state_ticks,
		.state_span = state_span(unit),
		.body = unit->body,
		.aim = aim_of(unit),
		.frenzy = hunt_frenzy_percent(unit),
		.hostile = unit_hostile(unit),
		.link = unit->link,
		.armed = unit->link > 0 && unit->owner != NOBODY && perk_any_arms(game, unit),
		.size = unit->size,
		.grip = (unit->grip + BOLT_DAMAGE - 1) / BOLT_DAMAGE,
		.cargo = unit->cargo,
		.passenger = unit->passenger,
	};
}

static struct scene_unit *find(struct scene *scene, int32_t id)
{
	for (int32_t i = 0; i < scene->unit_count; i++)
		if (scene->units[i].id == id)
			return &scene->units[i];
	return NULL;
}

static void mark_prey(struct scene *scene, const struct game *game, const struct unit *shrike)
{
	const struct unit *target = &game->units[shrike->target.slot];

	if (game->wave.hunt == HUNT_SHIPS)
		target = ship_nearest(game, shrike->body.position);
	else if (hunt_is_food(target) && unit_is(target, shrike->target))
		find(scene, target->generation)->targeted = true;
	else
		return;
	if (target->owner == NOBODY)
		return;

	struct scene_player *player = &scene->players[target->owner - 1];
	player->ship_hunted |= target->kind == UNIT_SHIP;
	player->chain_hunted |= hunt_is_food(target);
}

static void capture_units(struct scene *scene, const struct game *game)
{
	scene->unit_count = 0;
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit->kind == UNIT_NONE)
			continue;
		if (unit->kind == UNIT_SHIP)
			scene->players[unit->owner - 1].ship = scene->unit_count;
		scene->wave.adrift += unit->kind == UNIT_DRIFTER && unit->state != STATE_TOWED;
		scene->units[scene->unit_count++] = unit_of(game, unit);
	}
	for (int32_t slot = 0; slot < game->unit_slots; slot++) {
		const struct unit *unit = &game->units[slot];

		if (unit->kind != UNIT_SHRIKE || unit->state == STATE_FADING)
			continue;
		scene->wave.fight = fight_describe(game, unit);
		mark_prey(scene, game, unit);
	}
}

static void capture_shots(struct scene *scene, const struct game *game)
{
	scene->shot_count = 0;
	for (int32_t slot = 0; slot < game->shot_slots; slot++) {
		const struct shot *shot = &game->shots[slot];

		if (shot->kind != SHOT_NONE)
			scene->shots[scene->shot_count++] =
				(struct scene_shot){shot->generation, shot->kind, shot->owner,
			                            shot->body, shot_rules(shot->kind)->cloud};
	}
}

void capture_start(struct scene *scene, const struct game *game, enum mode mode)
{
	scene->rules = game->rules;
	scene->mode = mode;
	scene->setup = game->setup;
	scene->terrain = game->terrain;
	capture_tick(scene, game);
}

void capture_tick(struct scene *scene, const struct game *game)
{
	scene->ticks = game->ticks;
	scene->eaten = game->eaten;
	scene->wave = wave_of(game);
	scene->voyage = voyage_describe(game);
	scene->player_count = game->player_count;
	for (int32_t i = 0; i < game->player_count; i++)
		scene->players[i] = player_of(game, i + 1);
	capture_units(scene, game);
	capture_shots(scene, game);
	scene->events.count = game->events.count;
	memcpy(scene->events.list, game->events.list,
	       (size_t)game->events.count * sizeof game->events.list[0]);
	if (scene_has_event(scene, EVENT_WAVE_STARTED))
		scene->terrain = game->terrain;
}
