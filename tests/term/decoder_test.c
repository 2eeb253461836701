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
	{false, "w \n\r\t\x7f\b\f", "w Space Enter Enter Tab Backspace Backspace Ctrl-L"},
	{false, "\033[A\033OB\033[1;2C\033[1;5D", "Up Down Right Left"},
	{false, "\033[H\033OF\033[1~\033[4~\033[7~\033[8~\033[5~\033[6~",
         "Home End Home End Home End PgUp PgDn"},
	{false, "\033Ox\033Oq\033OM\033[E\033[G", "8 1 Enter Centre Centre"},
	{false, "é\xe0\x80Ж\xffp", "é Ж p"},
	{false, "\033\033[A\033q\033 ", "Esc Up Esc q Esc Space"},
	{false, "\033[12;40R\033[?62;4c\033[?0u\033[O\033[I", "cursor attributes kitty blur"},
	/* Unknown sequences, whole. */
	{false, "\033[15~\033OP\033[[A\033[<0;1;1M\033[23$\033[?2026;2$y\033[3Ap", "p"},
	{false, "\033]11;rgb:aa/bb/dd\a\033P>|quit\033\\\033(Bp", "p"},
	{false,
         "\033[1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;"
         "1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1;1Ap",
         "p"},
	{false, "\033[99999999999999999999up", "p"},
	{false, "\033[200~qq \033[A\033[5;5Rp\033[201~w", "cursor w"},
	{false, "\r\n\r\r\n\nx\n", "Enter Enter Enter Enter x Enter"},
	/* The mouse: as bytes, as bytes that look like UTF-8, as UTF-8, and as numbers. */
	{false, "\033[M Q*\033[M#Q*p\033[M \xff\x7fp\033[M q\xc3p", "p p p"},
	{false, "\033[M \xc3\xa9\033[M#\xc3\xa9\033[A", "Up"},
	{false, "\033[M \xc3\xa9qp\033[M q\xc2\x9bp\033[M \xc3\xa9\xc3\xa9p", "p p p"},
	{false, "\033[<0;81;3m\033[32;81;3M\033[tqq\033[Tqqqqqqp", "p"},
	{false, "\033[0n\033[8;24;80t\033[?997;1n\033[>0;1c\033[1;2c\033[2;4;9;9;1&wp", "p"},
	{false,
         "\233"
         "12;40R\302\233A\217B",
         "cursor Up Down"},
	{false, "\033]q\003\033[M\003\033[1\003", "Ctrl-C Ctrl-C Ctrl-C"},
	{false, "\033[27;5;99~\033[27;6;90~\033[27;5;108~\033[27;5;92~\033[27;2;65~\033[27;3;113~",
         "Ctrl-C Ctrl-Z Ctrl-L Ctrl-\\ A"},
	{false, "\033[99;5u\033[97;2u\033[13;5u\033[91;5u\033[104;5u",
         "Ctrl-C A Enter Esc Backspace"},
	{false, "\033[d\033[a\033Oc\033Ob\033[7$\033[8^\033[5@",
         "Left Up Right Down Home End PgUp"},
	{false, "\033Ok\033Om\033Oj\033Oo\033On\033Ol\033OX", "+ - * / . Comma ="},
	{true, "\033[57413u\033[57412u\033[57411u\033[57410u\033[57409u\033[57416u\033[57415u",
         "++ +- +* +/ +. +Comma +="},
	{true, "\033[122:90;2u\033[233;65u\033[1105;65u\033[97:65;66u\033[49;65u",
         "+Z +É +Ё +a +1"},
	{true, "\033[119u\033[119;1:2u\033[119;1:3u", "+w *w -w"},
	{true, "\033[A\033[1;1:3A\033[5;1:2~\033[27u", "+Up -Up *PgUp +Esc"},
	/* Caps Lock is 64 and Num Lock 128, each plus one. */
	{true, "\033[119;65u\033[1;129A\033[119;193:3u\033[99;197u", "+W +Up -w +Ctrl-C"},
	{true, "\033[57407;129u\033[57419u\033[57414u\033[57427~", "+8 +Up +Enter +Centre"},
	{true, "\033[57441;2u\033[47:63;2u\033[113;3u", "+?"},
	{true, "\033[1089::99;5u", "+Ctrl-C"},
	/* Text: after a dead key, with AltGr, with no key, and several characters at once. */
	{true, "\033[101;;233u\033[101;1:3u\033[113;;64u\033[97;7;261u", "+é -e +@ +ą"},
	{true, "\033[0;;235u\033[0;;26085:26412:35486u\033[120;;94:120u", "ë 日 本 語 +^ x"},
	/* It is never a control code, and does not hide Ctrl or Alt. */
	{true, "\033[0;;3:27:155u\033[0;1:3;97u\033[99;5;99u\033[113;3;113u", "+Ctrl-C"},
	{true, "\033[200~\033[0;;113:113u\033[201~", ""},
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

TEST(a_nul_is_no_key_after_a_return_or_in_a_mouse_report)
{
	struct input inputs[DECODER_MOST_INPUTS];

	feed("\r");
	ck_assert_int_eq(decoder_feed(&decoder, '\0', now, inputs), 0);
	feed("\033[M ");
	ck_assert_int_eq(decoder_feed(&decoder, '\0', now, inputs), 0);
	feed("qp");
	ck_assert_str_eq(heard, "Enter p");
}

TEST(a_report_may_stall_for_a_second_but_what_only_looks_like_one_soon_ends)
{
	feed("\033[M ");
	pass(MSEC(1000));
	feed("Q*\033]11;rgb:");
	pass(MSEC(1000));
	feed("aa/bb/dd\a\033]");
	pass(MSEC(300));
	feed("q\033[M \xc3\xa9");
	pass(MSEC(300));
	feed("p");
	ck_assert_str_eq(heard, "q p");
}

TEST_EACH(a_paste_is_ignored_to_its_end_wherever_it_stalls, 2)
{
	static const char paste[] = "\033[200~a\003\034\032qy\033[201~";

	/* Not after the first byte, which alone is the Esc key. */
	for (int stall_at = 2; paste[stall_at]; stall_at++) {
		for (int at = 0; paste[at]; at++) {
			pass(at == stall_at ? MSEC(nth ? 600000 : 2000) : 0);
			feed((const char[]){paste[at], '\0'});
		}
		pass(MSEC(1000));
	}
	feed("p");
	ck_assert_str_eq(heard, "p");
}

TEST(a_paste_that_never_ends_gives_way_to_a_key_that_comes_alone)
{
	feed("\033[200~abc");
	pass(MSEC(2000));
	feed("q");
	pass(MSEC(2000));
	feed("qy");
	pass(MSEC(4000));
	ck_assert_int_eq(decoder_deadline(&decoder), NEVER);
	feed("\003");
	pass(MSEC(500));
	feed("pp");
	ck_assert_str_eq(heard, "Ctrl-C p p");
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
