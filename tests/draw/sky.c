#include "draw/sky.h"

#include "core/tuning.h"
#include "ui/flying.h"

static const struct pilot_name names[MAX_PLAYERS] = {{"Ann"}, {"Bob"},  {"Cleo"}, {"Dev"},
                                                     {"Eve"}, {"Finn"}, {"Gus"},  {"Heron"}};

struct scene_player *sky_player(int32_t player)
{
	return &SKY->players[player - 1];
}

struct scene_unit *sky_ship(int32_t player)
{
	return &SKY->units[sky_player(player)->ship];
}

struct scene_unit *sky_add(enum unit_kind kind, struct vec position)
{
	struct scene_unit *unit = &SKY->units[SKY->unit_count++];

	*unit = (struct scene_unit){.id = SKY->unit_count,
	                            .kind = kind,
	                            .body.position = position,
	                            .hostile = kind == UNIT_SHRIKE || kind == UNIT_RAIDER};
	if (kind == UNIT_SHRIKE) {
		unit->size = SKY->wave.kind == WAVE_FIGHT ? 4 : 1;
		unit->body.radius = SHRIKE_RADIUS + unit->size * SHRIKE_RADIUS_PER_SIZE;
	}
	return unit;
}

void sky_open(enum mode mode)
{
	driver_start((struct launch){0}, "");
	flying_pose(mode);

	struct coach *coach = &ARENA->picture.coach;
	memset(SKY, 0, sizeof *SKY);
	SKY->rules = mode_usual_rules(mode);
	SKY->mode = mode;
	SKY->ticks = SECONDS(100);
	SKY->player_count = MAX_PLAYERS;
	SKY->wave = (struct scene_wave){.number = 2,
	                                .ticks = SECONDS(40),
	                                .drifters = 9,
	                                .adrift = 4,
	                                .beacon = AT(-60, 0)};
	SKY->round = mode == MODE_CREW ? (struct scene_round){.number = 1, .score = 45200}
	                               : (struct scene_round){.number = 3,
	                                                      .ticks_left = SECONDS(83),
	                                                      .haven = ROWS(10)};
	for (int32_t player = 1; player <= MAX_PLAYERS; player++) {
		*sky_player(player) = (struct scene_player){
			.ship = SKY->unit_count,
			.score = 1250 * player,
			.ships = mode == MODE_CREW ? 3 : 1,
			.next_link_worth = 250,
			.pilot = {.name = names[player - 1], .place = MAX_PLAYERS + 1 - player}};
		sky_add(UNIT_SHIP, player == 1 ? AT(0, 0) : AT(8 * player - 40, 50))->owner =
			player;
	}
	sky_player(MAX_PLAYERS)->pilot.seat = SEAT_COMPUTER;
	app.session.remote.feed.player = 1;
	coach->teaching = false;
	coach->has_steered = coach->has_fired = true;
}

void sky_open_voyage(bool crew)
{
	sky_open(MODE_CREW);
	SKY->wave.number = 7;
	SKY->voyage = (struct scene_voyage){.sector = SECTOR_BELT,
	                                    .route = {SECTOR_SHALLOWS, SECTOR_BELT},
	                                    .moults = 1,
	                                    .cards_earned = 2,
	                                    .card_percent = 50,
	                                    .saved = 112,
	                                    .saved_percent = 84};
	sky_player(1)->upgrades[0] = UPGRADE_STINGER;
	sky_player(1)->upgrades[1] = UPGRADE_MAGNET;
	if (crew)
		return;
	SKY->rules = RULES_SOLO;
	SKY->mode = MODE_RANKED;
	SKY->round = (struct scene_round){0};
	SKY->player_count = SKY->unit_count = 1;
}

void sky_offer(enum phase phase)
{
	static const enum upgrade cards[CARDS_DEALT] = {UPGRADE_BROADSIDE, UPGRADE_HARPOON,
	                                                UPGRADE_JACKPOT};

	SKY->wave.phase = phase;
	SKY->wave.kind = WAVE_FIGHT;
	SKY->wave.drifters = 0;
	SKY->voyage.cards_earned = 3;
	SKY->voyage.choice_left = scene_in_arena(SKY) ? SECONDS(7) : 0;
	SKY->voyage.offers[0] = SECTOR_WELLS;
	SKY->voyage.offers[1] = SECTOR_NEST;
	memcpy(sky_player(1)->cards, cards, sizeof cards);
	sky_player(2)->cursor = sky_player(3)->cursor = sky_player(5)->cursor =
		sky_player(7)->cursor = 1;
	sky_player(2)->decided = sky_player(5)->decided = true;
	if (phase != PHASE_ENDING)
		return;
	SKY->voyage.route[2] = SECTOR_TIDE;
	SKY->voyage.won = true;
	SKY->eaten = 21;
}

void sky_fight(void)
{
	SKY->wave.kind = WAVE_FIGHT;
	SKY->wave.beacon = AT(-12, 5);
	SKY->wave.fight = (struct scene_fight){.boss = BOSS_BUTCHER,
	                                       .phase = 1,
	                                       .phases = 3,
	                                       .health_percent = 100,
	                                       .shielded = true,
	                                       .armour = 8,
	                                       .full_armour = 11};
	sky_put(1, AT(0, 0), 0, 3);
	SKY->units[SKY->unit_count - 1].armed = true;
	sky_add(UNIT_SHRIKE, AT(5, -3));
}

void sky_watch(void)
{
	picture_start_watching(&ARENA->picture, scene_viewpoint(SKY, 1), false);
}

void sky_put(int32_t player, struct vec position, angle heading, int32_t links)
{
	sky_ship(player)->body = (struct body){.position = position, .heading = heading};
	sky_player(player)->chain = links;
	sky_player(player)->chain_worth = 125 * links * (links + 1);
	sky_player(player)->next_link_worth = 250 * (links + 1);
	for (int32_t place = 1; place <= links; place++) {
		struct scene_unit *link = sky_add(
			UNIT_DRIFTER, vec_ahead(position, heading, -ROWS(1) - place * ROWS(1)));

		link->state = STATE_TOWED;
		link->owner = player;
		link->link = place;
	}
}

struct scene_unit *sky_pod(int32_t player, struct vec position)
{
	struct scene_unit *pod = sky_add(UNIT_POD, position);

	pod->passenger = player;
	sky_ship(player)->state = STATE_WRECKED;
	sky_ship(player)->body.position = position;
	sky_player(player)->ships--;
	sky_player(player)->pilot.in_pod = true;
	sky_player(player)->pilot.air = sky_player(player)->pilot.back_in = SECONDS(12);
	return pod;
}

void sky_open_busy(enum mode mode)
{
	sky_open(mode);
	SKY->wave.beacon = AT(-16, 4);
	sky_put(1, AT(0, 0), 0, 3);
	sky_put(2, AT(-5, -4), DEGREES(180), 4);
	sky_put(3, AT(7, 3), DEGREES(45), 2);
	sky_put(5, AT(-9, 6), 0, 0);
	sky_put(MAX_PLAYERS, AT(-1, 7), DEGREES(90), 0);
	sky_ship(5)->state = STATE_AWAY;
	sky_player(5)->pilot.seat = SEAT_AWAY;
	sky_add(UNIT_DRIFTER, AT(14, 6));
	sky_add(UNIT_RAIDER, AT(-13, -6));
	sky_add(UNIT_SHRIKE, AT(6, -6));
	if (mode == MODE_CREW) {
		sky_pod(4, AT(12, 0));
		sky_player(6)->pilot.call = CALL_HELP;
		sky_player(3)->pilot.call = CALL_COMING;
		sky_tell(EVENT_CALLED, 3, CALL_COMING, 0);
		return;
	}
	sky_player(MAX_PLAYERS)->pilot.leader = true;
	sky_player(3)->pilot.mending = true;
	sky_put(4, AT(13, 0), DEGREES(180), 0);
	sky_player(4)->pilot.stunned = true;
	sky_tell(EVENT_LEADS, MAX_PLAYERS, 0, 0);
	sky_wait(SECONDS(1));
}

void sky_finish(void)
{
	SKY->wave.phase = PHASE_OVER;
	SKY->round.ticks_left = 0;
	SKY->round.next_in = SECONDS(9);
	sky_player(MAX_PLAYERS)->pilot.won = SKY->mode == MODE_RIVALS;
	for (int32_t number = 1; number <= MAX_PLAYERS; number++) {
		struct scene_player *player = sky_player(number);

		player->rescued = 10 + number;
		player->best_chain = 20 + number;
		player->kills = 30 + number;
		player->pilot.stolen = 40 + number;
		player->pilot.robbed = 50 + number;
		player->pilot.saves = 60 + number;
		player->pilot.assists = 70 + number;
		player->pilot.wrecks = 80 + number;
		player->pilot.wins = 90 + number;
	}
}

void sky_wait(int ticks)
{
	for (; ticks > 0; ticks--) {
		picture_follow(&ARENA->picture, scene_viewpoint(SKY, 1), &(struct command){0});
		SKY->events.count = 0;
	}
}

void sky_tell(enum event_kind kind, int32_t player, int32_t value, int32_t points)
{
	SKY->events.list[SKY->events.count++] =
		(struct event){kind, sky_ship(1)->body.position, player, value, points};
	sky_wait(1);
}

const char *sky_row(int y)
{
	static char row[1024];
	const char *start = driver_screen();

	for (y = int_wrap(y, canvas.height); y > 0; y--)
		start = strchr(start, '\n') + 1;
	text_format(row, sizeof row, "%.*s", (int)strcspn(start, "\n"), start);
	return row;
}

enum ink sky_ink(const char *text)
{
	const char *screen = driver_screen();

	ASSERT_CONTAINS(screen, text);

	const int at = (int)(strstr(screen, text) - screen);
	return (enum ink)canvas_row(&canvas, at / (canvas.width + 1))[at % (canvas.width + 1)].ink;
}
