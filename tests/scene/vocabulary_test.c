/* Streams from releases whose fields and kinds differ from this one's. */
#include "scene/stream/decoder.h"
#include "scene/stream/vocabulary.h"
#include "test.h"

static struct model model;
static uint8_t buffer[8192];

static enum vocabulary_verdict learn(const char *text)
{
	return vocabulary_read(&model.vocabulary, (const uint8_t *)text, strlen(text));
}

TEST(this_release_reads_its_own_names_each_as_itself)
{
	struct bits_out out = {.data = buffer, .size = sizeof buffer};
	struct vocabulary own;

	vocabulary_start(&own);
	vocabulary_write(&out);
	ck_assert_int_eq(vocabulary_read(&model.vocabulary, buffer, bits_length(&out)),
	                 VOCABULARY_SOUND);
	ck_assert_mem_eq(&model.vocabulary, &own, sizeof own);
}

static const struct {
	const char *text;
	enum vocabulary_verdict verdict;
} verdicts[] = {
	{"unit kind\nunits ship\n", VOCABULARY_SOUND}, {"unit kind wingspan\n", VOCABULARY_NEWER},
	{"units ship dragon\n", VOCABULARY_NEWER},     {"units shi\n", VOCABULARY_NEWER},
	{"units ships\n", VOCABULARY_NEWER},           {"weather fog\n", VOCABULARY_NEWER},
	{"units ship ship\n", VOCABULARY_DAMAGED},     {"units  ship\n", VOCABULARY_DAMAGED},
	{"units ship\033[2J\n", VOCABULARY_DAMAGED},   {"units ship", VOCABULARY_DAMAGED},
};

TEST_EACH(an_unknown_name_is_news_and_a_malformed_line_is_damage, COUNT_OF(verdicts))
{
	ck_assert_int_eq(learn(verdicts[nth].text), verdicts[nth].verdict);
}

/* Bits as docs/recordings.md gives them, with spaces for the eye. */
static struct bits_in spelt(const char *digits)
{
	struct bits_out out = {.data = buffer, .size = sizeof buffer};

	for (; *digits; digits++)
		if (*digits != ' ')
			bits_put(&out, *digits == '1', 1);
	return (struct bits_in){.data = buffer, .size = bits_length(&out)};
}

TEST(a_stream_with_fewer_fields_and_kinds_in_another_order_keeps_its_meaning)
{
	const struct scene *scene = &model.scene;

	memset(&model.scene, 0x55, sizeof model.scene);
	ck_assert_int_eq(learn("modes daily ranked\nunits thief ship\nevents destroyed\n"
	                       "game players wave mode ticks\nplayer score\nunit kind\n"
	                       "event kind value\n"),
	                 VOCABULARY_SOUND);

	struct bits_in in = spelt("11 1 110  11 1 01010  10" /* one player, in wave 3 */
	                          "11 1 01110  10"           /* with 5 points */
	                          "10010"                    /* two units: */
	                          "100  11 101 10  10 0 10"  /* kind 1, at rest at 0, 0 */
	                          "101  10  10 0 10"         /* and a blank */
	                          "10"                       /* no shots */
	                          "010  0100 1 110 10");     /* an event, of value 1 */
	ck_assert(decoder_read_keyframe(&model, &in));
	ck_assert(scene->mode == MODE_DAILY && scene->wave.number == 3);
	ck_assert(scene->players[0].score == 5 && scene->players[0].ships == 0);
	ck_assert(scene->units[0].kind == UNIT_SHIP && scene->units[1].kind == UNIT_THIEF);
	ck_assert_int_eq(scene->events.list[0].kind, EVENT_DESTROYED);
	ck_assert_int_eq(scene->events.list[0].value, UNIT_SHIP);

	/* Only the timers that the stream has run. */
	in = spelt("1  10  10  0 0  1");
	ck_assert(decoder_read_delta(&model, &in));
	ck_assert(scene->ticks == 1 && scene->wave.ticks == 0 && scene->units[0].state_ticks == 0);
}
