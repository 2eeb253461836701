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

TEST(case_is_folded_in_latin_greek_and_cyrillic)
{
	ck_assert(text_same_word("ÉÑŁŠŽΩЖЁҐ", "éñłšžωжёґ"));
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
