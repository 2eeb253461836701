#include <ctype.h>

#include "base/name_rules.h"
#include "test.h"

static struct name typed(const char *text)
{
	struct name name;

	ck_assert_msg(name_typed(text, &name), "%s does not fit", text);
	return name;
}

TEST(honest_names_are_welcome_in_every_script)
{
	static const char *const names[] = {
		"O'Neil",       "D’Arcy",         "Kaʻiulani",      "Anne-Marie", "R2D2",
		"Young",        "Nguyễn",         "Işık",           "Zoe\u0308",  "山田たろうX",
		"ユーリ",       "葛\U000e0100城", "山田\u3000花子", "김민준",     "金민준",
		"علی\u200cرضا", "مُحَمَّد",           "प्रिया",          "क्\u200dष",   "ශ්\u200dරී",
		"น้ำฝน",         "דָּנָה 2",          "Мар'яна",        "DJ Иван",    "Иван_TV",
		"Νίκος",        "❤\ufe0f",        "👩\u200d🚀",
	};

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		const char *refusal = name_rules_refusal(typed(names[i]));

		ck_assert_msg(!refusal, "%s %s", names[i], refusal);
	}
}

TEST(a_forged_or_posing_name_is_refused_with_its_cause)
{
	static const char *const names[][2] = {
		{"Mi\U000e0041ra", "invisible"},
		{"\u3164\u3164", "invisible"},
		{"\u2800", "invisible"},
		{"Mi\u00adra", "invisible"},
		{"Mi\u200dra", "invisible"},
		{"Mira\ufe0f", "invisible"},
		{"\u200c", "invisible"},
		{"\u00a0", "empty"},
		{"\u0301Mira", "no letter"},
		{"Mir\u0430", "mixes"},
		{"\u039cira", "mixes"},
		{"Mi\u13a1a", "mixes"},
		{"B\u09e6b", "mixes"},
		{"Ив\U0001d41aн", "mixes"},
		{"*Otto*", "signs"},
		{"\u2217Otto\u2217", "signs"},
		{"~Cy", "signs"},
		{"\u223cCy", "signs"},
		{"Wren (cpu)", "signs"},
		{"Al（away）", "signs"},
		{"(removed)", "signs"},
		{"Al 2:Bob", "signs"},
		{"Al, Bob", "signs"},
		{"YOU", "words"},
		{"y o u", "words"},
		{"ＹＯＵ", "words"},
		{"cpu", "words"},
		{"Wren CPU", "words"},
		{"Al stunned", "words"},
		{"Newcomer", "words"},
		{"Autopilot", "words"},
	};

	for (size_t i = 0; i < COUNT_OF(names); i++) {
		const char *refusal = name_rules_refusal(typed(names[i][0]));

		ck_assert_msg(refusal && strstr(refusal, names[i][1]), "row %zu: %s", i,
		              refusal ? refusal : "taken in");
	}
}

TEST(names_are_the_same_in_any_case_coding_or_disguise)
{
	static const char *const pairs[][2] = {
		{"Zoë", "Zoe\u0308"},
		{"Zoë", "Zoë\u0308"},
		{"Mira", "Mi\U000e0041ra"},
		{"Mira", "Mi\u0307ra"},
		{"Mira", "Ｍｉｒａ"},
		{"Mira", "\U0001d40cira"},
		{"Straße", "STRASSE"},
		{"Νίκος", "ΝΙΚΟΣ"},
		{"Işık", "IŞIK"},
		{"İpek", "ipek"},
		{"Արամ", "ԱՐԱՄ"},
		{"Nguyễn", "NGUYỄN"},
		{"한", "\u1112\u1161\u11ab"},
		{"ユリ", "ﾕﾘ"},
		{"O'Neil", "O’Neil"},
		{"ABE", "\u0410\u0412\u0415"},
		{"عل\u06cc", "عل\u064a"},
	};

	for (size_t i = 0; i < COUNT_OF(pairs); i++)
		ck_assert_msg(name_same(name_from(pairs[i][0]), name_from(pairs[i][1])), "row %zu",
		              i);
}

TEST(an_accent_or_a_vowel_sign_makes_another_name)
{
	static const char *const pairs[][2] = {
		{"Zoë", "Zoe"}, {"Zoë", "Zoé"}, {"Anna", "Ana"}, {"राम", "रमा"}, {"ハル", "バル"}};

	for (size_t i = 0; i < COUNT_OF(pairs); i++)
		ck_assert_msg(!name_same(name_from(pairs[i][0]), name_from(pairs[i][1])), "row %zu",
		              i);
}

/* Ledgers depend on it. */
TEST(ascii_folds_to_lower_case_without_spaces)
{
	for (int character = '#'; character <= '~'; character++) {
		const char given[] = {(char)character, ' ', (char)character, '\0'};
		const char wanted[] = {(char)tolower(character), (char)tolower(character), '\0'};

		ck_assert_str_eq(name_fold(name_from(given)).text, wanted);
	}
}

TEST(the_longest_fold_is_whole)
{
	struct name name = {""};

	for (int i = 0; i < NAME_LENGTH; i++)
		text_append(name.text, sizeof name.text, "\ufdfa");
	/* It stands for fifteen letters and three spaces. */
	ck_assert_int_eq(text_length(name_fold(name).text), NAME_LENGTH * 15);
}

TEST(a_typed_name_is_composed_before_it_is_measured_and_a_stored_one_is_left)
{
	struct name name;

	ck_assert_str_eq(typed(" Zoe\u0308 \u00a0 Lefe\u0300vres ").text, "Zoë Lefèvres");
	ck_assert(!name_typed("Zoë Lefèvress", &name));
	ck_assert(!name_typed("a\033b", &name));
	ck_assert_str_eq(name_from("Zoe\u0308  \U000e0041").text, "Zoe\u0308  \U000e0041");
}
