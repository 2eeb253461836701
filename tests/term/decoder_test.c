#include "term/decoder.h"
#include "test.h"

static struct decoder decoder;
static usec now = MSEC(10000);
static char heard[1024];
static struct key last;

static void describe(const struct input *input)
{
	static const char *const kinds[] = {"", "blur", "cursor", "attributes", "kitty"};
	static const char *const motions[] = {"", "+", "*", "-"};

	last = input->key;
	text_append(heard, sizeof heard, "%s%s%s", *heard ? " " : "",
	            input->kind == INPUT_KEY ? motions[input->key.motion] : kinds[input->kind],
	            input->kind == INPUT_KEY ? key_label(input->key.code).text : "");
}

static void feed(const char *bytes)
{
	for (; *bytes; bytes++) {
		struct input inputs[DECODER_MOST_INPUTS];
		const int count = decoder_feed(&decoder, (unsigned char)*bytes, now, inputs);

		for (int i = 0; i < count; i++)
			describe(&inputs[i]);
	}
}

static void pass(usec span)
{
	struct input input;

	now += span;
	if (decoder_expire(&decoder, now, &input))
		describe(&input);
}

static const struct {
	bool kitty;
	const char *bytes, *heard;
} cases[] = {
	{false, "w \r\n\t\x7f\b\f", "w Space Enter Enter Tab Backspace Backspace Ctrl-L"},
	{false, "\033[A\033OB\033[1;2C\033[1;5D", "Up Down Right Left"},
	{false, "\033[H\033OF\033[1~\033[4~\033[7~\033[8~\033[5~\033[6~",
         "Home End Home End Home End PgUp PgDn"},
	{false, "\033Ox\033Oq\033OM\033[E\033[G", "8 1 Enter Centre Centre"},
	{false, "é\xe0\x80Ж\xffp", "é Ж p"},
	{false, "\033\033[A\033q\033 ", "Esc Up Esc q Esc Space"},
	{false, "\033[12;40R\033[?62;4c\033[?0u\033[O\033[I", "cursor attributes kitty blur"},
	/* Unknown sequences, whole. */
	{false, "\033[15~\033OP\033[[A\033[<0;1;1M\033[2$\033[?2026;2$y\033[3Ap", "p"},
	{false, "\033]11;rgb:aa/bb/dd\a\033P>|quit\033\\\033(Bp", "p"},
	{false, "\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1Ap", "p"},
	{false, "\033[99999999999999999999up", "p"},
	{false, "\033[200~qq \033[A\033[5;5Rp\033[201~w", "cursor w"},
	{true, "\033[119u\033[119;1:2u\033[119;1:3u", "+w *w -w"},
	{true, "\033[A\033[1;1:3A\033[5;1:2~\033[27u", "+Up -Up *PgUp +Esc"},
	/* Caps Lock is 64 and Num Lock 128, each plus one. */
	{true, "\033[119;65u\033[1;129A\033[119;193:3u\033[99;197u", "+w +Up -w +Ctrl-C"},
	{true, "\033[57407;129u\033[57419u\033[57414u\033[57427~", "+8 +Up +Enter +Centre"},
	{true, "\033[57441;2u\033[47:63;2u\033[113;3u", "+?"},
	{true, "\033[1089::99;5u", "+Ctrl-C"},
};

TEST_EACH(sequences_mean_the_same_whole_or_split_at_every_byte, 2 * COUNT_OF(cases))
{
	const bool split = nth % 2;

	decoder.kitty = cases[nth / 2].kitty;
	for (const char *byte = cases[nth / 2].bytes; *byte; byte++) {
		feed((const char[]){*byte, '\0'});
		pass(split ? MSEC(40) : 0);
	}
	pass(MSEC(100));
	ck_assert_str_eq(heard, cases[nth / 2].heard);
}

TEST(a_lone_escape_is_the_key_within_100_ms)
{
	feed("\033");
	ck_assert_int_lt(decoder_deadline(&decoder) - now, MSEC(100));
	pass(decoder_deadline(&decoder) - now);
	ck_assert_int_eq(decoder_deadline(&decoder), NEVER);
	feed("p");
	ck_assert_str_eq(heard, "Esc p");
}

TEST(the_late_tail_of_a_sequence_is_never_read_as_letters)
{
	feed("\033[");
	pass(MSEC(900));
	feed("D\033");
	pass(MSEC(300));
	feed("[3;7R");
	ck_assert_str_eq(heard, "Left Esc cursor");
}

TEST(a_paste_or_a_string_that_never_ends_does_not_take_the_keyboard_for_good)
{
	feed("\033[200~abc");
	pass(MSEC(2000));
	feed("p\033]");
	pass(MSEC(300));
	feed("q");
	ck_assert_str_eq(heard, "p q");
}

TEST(a_cyrillic_key_knows_its_place_on_a_us_keyboard)
{
	decoder.kitty = true;
	feed("\033[1094::119u");
	ck_assert(key_is(last, 'w'));
	/* On AZERTY the a key is in q's place, and must not quit. */
	feed("\033[97::113u");
	ck_assert(!key_is(last, 'q'));
}
