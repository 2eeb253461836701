#include "base/charset.h"
#include "test.h"

TEST(unsafe_text_is_defused_and_the_rest_is_kept)
{
	char safe[64];

	text_copy_safe(safe, sizeof safe,
	               "a\033[2J\xc2\x9b"
	               "b\xe2\x80\xae"
	               "\xff\xc0\xaf"
	               "Zo\xc3\xab %s\n");
	ck_assert_str_eq(safe, "a?[2J?b????Zo\xc3\xab %s?");
}

TEST(text_is_cut_between_characters)
{
	char safe[4];

	text_copy_safe(safe, sizeof safe, "\xc3\xa9\xc3\xa9");
	ck_assert_str_eq(safe, "\xc3\xa9");
}

TEST(every_character_survives_encoding)
{
	for (uint32_t character = 1; character <= 0x10ffff;
	     character += character == 0xd7ff ? 0x801 : 1) {
		char bytes[TEXT_LONGEST_CHARACTER + 1];
		const char *text = bytes;

		text_encode(character, bytes);
		REQUIRE(text_next(&text) == character && !*text, "U+%04X", character);
	}
}

TEST(case_is_folded_in_any_script)
{
	ck_assert(text_same_word("ÉÑŁŠŽỄΩΆЖЁҐԱ", "éñłšžễωάжёґա"));
	ck_assert(!text_same_word("e", "é"));
	ck_assert(!text_same_word("×", "÷"));
}

TEST(a_number_is_digits_within_its_range_and_nothing_else)
{
	static const char *const bad[] = {"",   "-1",  "+1",  " 1",  "1 ",
	                                  "1x", "0x1", "1.0", "101", "99999999999999999999"};
	int64_t number = 0;

	for (size_t i = 0; i < COUNT_OF(bad); i++)
		ck_assert_msg(!text_to_number(bad[i], 0, 100, &number), "took '%s'", bad[i]);
	ck_assert(text_to_number("010", 0, 100, &number));
	ck_assert_int_eq(number, 10);
}

TEST(width_counts_two_for_a_wide_character_and_nothing_for_a_mark)
{
	ck_assert_int_eq(text_width("Zoé"), 3);
	ck_assert_int_eq(text_width("Zoe\u0301"), 3);
	ck_assert_int_eq(text_width("日本한\U0001f680\U00020bb7"), 10);
	ck_assert_int_eq(text_width("\u0e19\u0e49\u0e33"), 2);
	ck_assert_int_eq(text_width("\u0c95\u0cbf"), 1);
	ck_assert_int_eq(text_width("\u1112\u1161\u11ab"), 2);
	ck_assert_int_eq(text_width("\u06cc\u200c\u0631"), 2);
	/* Each of these is shown as a question mark. */
	ck_assert_int_eq(text_width("\033\xff\u200b"), 3);
}

TEST(fitted_text_has_exactly_its_columns_and_keeps_marks_with_their_letters)
{
	static const char *const fits[][2] = {
		{"", "     "},
		{"a\033", "a?   "},
		{"日本語x", "日本 "},
		{"abcde\u0301f", "abcde\u0301"},
		{"abcd日\u0301", "abcd "},
	};
	char fitted[32];

	for (size_t i = 0; i < COUNT_OF(fits); i++) {
		text_fit(fitted, sizeof fitted, fits[i][0], 5);
		ck_assert_str_eq(fitted, fits[i][1]);
	}
	text_fit(fitted, 7, "ééé", 5);
	ck_assert_str_eq(fitted, "é    ");
}

TEST(a_locale_that_is_not_installed_is_judged_by_its_name)
{
	static const struct {
		const char *all, *type, *language;
		bool utf8;
	} locales[] = {
		{"", "UTF-8", "C", true},
		{"", "", "xx_XX.utf8@euro", true},
		{"C", "UTF-8", "xx_XX.UTF-8", false},
		{"", "xx_XX.EUC-JP", "xx_XX.UTF-8", false},
		{"", "", "", false},
	};

	for (size_t i = 0; i < COUNT_OF(locales); i++) {
		setenv("LC_ALL", locales[i].all, 1);
		setenv("LC_CTYPE", locales[i].type, 1);
		setenv("LANG", locales[i].language, 1);
		ck_assert_msg(charset_is_utf8() == locales[i].utf8, "row %zu", i);
	}
}
