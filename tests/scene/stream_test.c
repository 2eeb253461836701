/* Scenes through the encoder and the decoder, with no file between. */
#include "core/room/match.h"
#include "scene/likeness.h"
#include "scene/scramble.h"
#include "scene/sortie.h"
#include "scene/stream/chart.h"
#include "scene/stream/decoder.h"
#include "scene/stream/encoder.h"
#include "test.h"

enum {
	EIGHTH_ROW = ROWS(1) / 8
};

/* Both ends of a stream. */
struct channel {
	struct encoder encoder;
	struct model model;
};

static struct sortie sortie;
static struct channel channel;
static uint8_t buffer[96 << 10];

static struct bits_out writing(void)
{
	return (struct bits_out){.data = buffer, .size = sizeof buffer};
}

static struct bits_in reading(const struct bits_out *out)
{
	REQUIRE(!out->overflowed, "the piece is too large");
	return (struct bits_in){.data = buffer, .size = bits_length(out)};
}

static void join(struct model *model, const struct encoder *encoder)
{
	struct bits_out out = writing();

	encoder_write_keyframe(encoder, &out);

	struct bits_in in = reading(&out);
	REQUIRE(decoder_read_keyframe(model, &in) && in.used == out.used, "a keyframe was refused");
}

static void open_channel(struct channel *to, const struct scene *scene)
{
	encoder_start(&to->encoder);
	encoder_write_delta(&to->encoder, scene, &(struct bits_out){0});
	vocabulary_start(&to->model.vocabulary);
	join(&to->model, &to->encoder);
}

/* Returns the delta, which is good until the next piece is written. */
static struct bits_in pass(struct channel *to, const struct scene *scene)
{
	struct bits_out out = writing();

	encoder_write_delta(&to->encoder, scene, &out);

	struct bits_in in = reading(&out);
	REQUIRE(decoder_read_delta(&to->model, &in) && in.used == out.used, "a delta was refused");
	return reading(&out);
}

static void take_off(int32_t wave, int32_t ships)
{
	sortie_start(&sortie, (struct setup){7, DIFFICULTY_HARD, wave, HULL_SKIFF}, PILOT_EXPERT,
	             ships);
	open_channel(&channel, &sortie.scene);
}

TEST(every_number_comes_back_in_every_order)
{
	static const int32_t numbers[] = {0,      1,     -1,        255,      32767,
	                                  -32768, 65536, INT32_MAX, INT32_MIN};

	for (int order = 0; order <= 8; order++) {
		struct bits_out out = writing();

		for (size_t i = 0; i < COUNT_OF(numbers); i++)
			bits_put_signed(&out, numbers[i], order);

		struct bits_in in = reading(&out);
		for (size_t i = 0; i < COUNT_OF(numbers); i++)
			ck_assert_int_eq(bits_get_signed(&in, order), numbers[i]);
		ck_assert(!in.failed && bits_get(&in, 8) == 0 && in.failed);
	}
}

TEST_EACH(every_field_of_terrain_comes_back, 12)
{
	struct bits_out out = writing();

	take_off(nth + 1, 1);
	chart_write(&sortie.scene.terrain, &out);

	struct bits_in in = reading(&out);
	memset(&channel.model.scene.terrain, MATERIAL_ROCK, sizeof(struct terrain));
	ck_assert(chart_read(&channel.model.scene.terrain, &channel.model.vocabulary, &in));
	likeness_require_terrain(&channel.model.scene, &sortie.scene);
}

TEST(one_who_joins_at_any_tick_has_just_what_the_others_have_and_can_follow_their_deltas)
{
	static struct model late;

	take_off(14, 3);
	vocabulary_start(&late.vocabulary);
	while (sortie.scene.ticks < SECONDS(40)) {
		join(&late, &channel.encoder);
		likeness_require(&late.scene, &channel.model.scene, 0);
		REQUIRE(sortie_step(&sortie), "the game ended early");

		struct bits_in in = pass(&channel, &sortie.scene);
		REQUIRE(decoder_read_delta(&late, &in), "the delta was refused");
		likeness_require(&late.scene, &channel.model.scene, 0);
	}
}

TEST(a_stream_made_from_a_decoded_one_is_within_a_quarter_of_a_row)
{
	static struct channel second;

	take_off(9, 4);
	open_channel(&second, &channel.model.scene);
	while (sortie.scene.ticks < SECONDS(40)) {
		REQUIRE(sortie_step(&sortie), "the game ended early");
		pass(&channel, &sortie.scene);
		pass(&second, &channel.model.scene);
		likeness_require(&channel.model.scene, &sortie.scene, EIGHTH_ROW);
		likeness_require(&second.model.scene, &sortie.scene, ROWS(1) / 4);
	}
}

TEST_EACH(a_whole_voyage_comes_back_with_its_choices_and_its_ending, HULL_COUNT)
{
	bool seen[PHASE_COUNT] = {false};

	sortie_start(&sortie, (struct setup){(uint32_t)nth, DIFFICULTY_EASY, 1, (enum hull)nth},
	             PILOT_EXPERT, 1);
	sortie.game.players[0].ships = 50;
	open_channel(&channel, &sortie.scene);
	while (sortie_step(&sortie)) {
		REQUIRE(sortie.scene.ticks < SECONDS(3600), "it does not end");
		pass(&channel, &sortie.scene);
		likeness_require(&channel.model.scene, &sortie.scene, EIGHTH_ROW);
		seen[channel.model.scene.wave.phase] = true;
	}
	ck_assert(seen[PHASE_CARDS] && seen[PHASE_ROUTE] && seen[PHASE_ENDING]);
}

TEST(a_keyframe_stands_in_for_a_delta_that_did_not_fit)
{
	struct bits_out small = {.data = buffer, .size = 1};

	take_off(12, 1);
	for (int i = 0; i < SECONDS(5); i++)
		sortie_step(&sortie);
	buffer[1] = 'x';
	encoder_write_delta(&channel.encoder, &sortie.scene, &small);
	ck_assert(small.overflowed && buffer[1] == 'x');
	join(&channel.model, &channel.encoder);
	likeness_require(&channel.model.scene, &sortie.scene, EIGHTH_ROW);
}

TEST(any_scene_may_follow_any_other)
{
	static struct model late;
	static struct scene copy;
	struct rng rng = rng_seeded(1, 0);

	take_off(1, 1);
	vocabulary_start(&late.vocabulary);
	for (int i = 0; i < 30; i++) {
		scramble_scene(&sortie.scene, &rng);
		pass(&channel, &sortie.scene);
		decoder_copy_scene(&channel.model, &copy);
		likeness_require(&copy, &sortie.scene, EIGHTH_ROW);
		join(&late, &channel.encoder);
		likeness_require(&late.scene, &copy, 0);
	}
}

TEST(a_value_beyond_its_range_arrives_as_the_nearest_and_spoils_nothing)
{
	take_off(1, 1);
	sortie.scene.players[0].chain = 100000;
	sortie.scene.players[0].score = -5;
	pass(&channel, &sortie.scene);
	sortie.scene.players[0].chain = 255;
	sortie.scene.players[0].score = 0;
	likeness_require(&channel.model.scene, &sortie.scene, EIGHTH_ROW);
}

TEST_EACH(a_scene_that_could_not_be_drawn_is_refused, 6)
{
	struct scene *scene = &sortie.scene;
	struct bits_out out = writing();

	take_off(1, 1);
	if (nth == 0)
		scene->player_count = 0;
	else if (nth == 1)
		scene->players[0].ship = scene->unit_count;
	else if (nth == 2)
		scene->units[1].kind = UNIT_KIND_COUNT;
	else if (nth == 3)
		scene->units[1] = (struct scene_unit){.kind = UNIT_AMMO, .cargo = SHOT_NONE};
	else if (nth == 4)
		scene->shots[scene->shot_count++].kind = SHOT_NONE;
	else
		scene->events.list[scene->events.count++] =
			(struct event){.kind = EVENT_DESTROYED, .value = UNIT_KIND_COUNT};
	encoder_write_delta(&channel.encoder, scene, &out);

	struct bits_in in = reading(&out);
	ck_assert(!decoder_read_delta(&channel.model, &in));
}

static struct match match;

static void open_room(enum mode mode)
{
	struct autopilot pilots[MAX_PLAYERS];

	for (uint32_t i = 0; i < MAX_PLAYERS; i++)
		autopilot_start(&pilots[i], i % 2 ? PILOT_NOVICE : PILOT_EXPERT, i);
	match_start_unseen(&match, mode, (struct setup){7, DIFFICULTY_HARD, 4, HULL_SKIFF}, pilots,
	                   MAX_PLAYERS);
	open_channel(&channel, &match.scene);
}

TEST_EACH(all_that_happens_in_a_full_room_comes_back, 2)
{
	open_room(nth ? MODE_RIVALS : MODE_CREW);
	for (int32_t tick = 0; tick < SECONDS(190); tick++) {
		match_step(&match, &(struct commands){0});
		pass(&channel, &match.scene);
		likeness_require(&channel.model.scene, &match.scene, EIGHTH_ROW);
	}
}

TEST(a_name_comes_back_whole_and_always_terminated)
{
	struct pilot_name *sent = &match.scene.players[2].pilot.name;
	const struct pilot_name *got = &channel.model.scene.players[2].pilot.name;

	open_room(MODE_CREW);
	*sent = (struct pilot_name){"Zoë 🚀 Ωμέγα"};
	pass(&channel, &match.scene);
	ck_assert_str_eq(got->text, sent->text);
	memset(sent, 'x', sizeof *sent);
	pass(&channel, &match.scene);
	ck_assert_uint_eq(strnlen(got->text, sizeof *got), sizeof *got - 1);
	ck_assert_int_eq(fields_get(&(struct field){.coding = CODING_LETTERS}, "abcd"), 0x64636261);
}

TEST_EACH(a_room_that_could_not_be_drawn_is_refused, 8)
{
	static const struct event events[] = {
		{.kind = EVENT_LEADS, .player = NOBODY},
		{.kind = EVENT_ROBBED, .player = 1, .value = NOBODY},
		{.kind = EVENT_ASSIST, .player = 1, .value = MAX_PLAYERS + 1},
		{.kind = EVENT_SAVED, .player = 1, .value = MAX_PLAYERS + 1},
		{.kind = EVENT_CALLED, .player = 1, .value = CALL_NONE},
		{.kind = EVENT_CALLED, .player = 1, .value = CALL_COUNT},
	};
	struct scene *scene = &match.scene;
	struct bits_out out = writing();

	open_room(MODE_CREW);
	if (nth == 0)
		scene->player_count = MAX_PLAYERS - 1;
	else if (nth == 1)
		scene->units[scene->unit_count - 1].kind = UNIT_POD;
	else
		scene->events.list[scene->events.count++] = events[nth - 2];
	encoder_write_delta(&channel.encoder, scene, &out);

	struct bits_in in = reading(&out);
	ck_assert(!decoder_read_delta(&channel.model, &in));
}
