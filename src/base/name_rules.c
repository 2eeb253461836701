#include "base/name_rules.h"

#include <string.h>
#include <unictype.h>
#include <uniname.h>
#include <uninorm.h>

static bool is_in(uint32_t character, uint32_t categories)
{
	return uc_is_general_category_withtable(character, categories);
}

static bool is_script(const uc_script_t *script, const char *name)
{
	return script && strcmp(script->name, name) == 0;
}

/* Joiners and variation selectors shape emoji and the letters of some scripts, but not Latin. */
static bool shapes(uint32_t character, uint32_t base)
{
	return (uc_is_property_join_control(character) ||
	        uc_is_property_variation_selector(character)) &&
	       base >= 0x80 && !is_script(uc_script(base), "Latin");
}

static const char *unseen_part(const char *text)
{
	uint32_t base = ' ';

	while (*text) {
		const uint32_t character = text_next(&text);

		if (uc_is_property_space(character))
			base = ' ';
		else if (name_is_blank(character) && !shapes(character, base))
			return "has an invisible character";
		else if (text_columns(character) > 0)
			base = character;
		else if (base == ' ')
			return "has an accent with no letter";
	}
	return NULL;
}

/* NULL for what may stand in a word of any script. That takes in those of China, Japan and Korea,
 * which are written together and with Latin. */
static const uc_script_t *script_of(uint32_t character)
{
	static const char *const mixers[] = {"Common",   "Inherited", "Han",     "Hiragana",
	                                     "Katakana", "Hangul",    "Bopomofo"};
	const uc_script_t *script = uc_script(character);

	for (size_t i = 0; i < COUNT_OF(mixers); i++)
		if (is_script(script, mixers[i]))
			return NULL;
	return script;
}

/* A styled letter, such as a mathematical one, counts as the plain one. */
static bool mixes_scripts(const char *text)
{
	const uc_script_t *word = NULL;

	while (*text) {
		const uint32_t character = text_next(&text);
		uint32_t plain[UC_DECOMPOSITION_MAX_LENGTH];
		int style;
		const bool styled = uc_decomposition(character, &style, plain) == 1;
		const uc_script_t *script = script_of(styled ? plain[0] : character);

		if (script && word && script != word)
			return true;
		if (script || is_in(character, UC_CATEGORY_MASK_Z | UC_CATEGORY_MASK_P))
			word = script;
	}
	return false;
}

/* The leader is *Ann*, a guest ~Ann, a computer Ann (cpu), a seat 2:Ann and a crew Ann, Bob.
 * Unicode's names for characters find the look-alikes of those signs too. */
static bool has_a_sign(const char *text)
{
	static const char *const signs[] = {" ASTERISK ", " TILDE ", " PARENTHESIS ", " COLON ",
	                                    " COMMA "};
	char title[UNINAME_MAX];
	char words[UNINAME_MAX + 2];

	while (*text) {
		const uint32_t character = text_next(&text);

		if (!is_in(character, UC_CATEGORY_MASK_P | UC_CATEGORY_MASK_S) ||
		    !unicode_character_name(character, title))
			continue;
		text_format(words, sizeof words, " %s ", title);
		for (size_t i = 0; i < COUNT_OF(signs); i++)
			if (strstr(words, signs[i]))
				return true;
	}
	return false;
}

static bool is_one_of(struct name name, const char *const *words)
{
	while (*words && !name_same(name, name_from(*words)))
		words++;
	return *words != NULL;
}

static bool is_reserved(struct name name)
{
	static const char *const in_place[] = {"you",      "your",      "cpu", "pilot",
	                                       "newcomer", "autopilot", NULL};
	static const char *const after[] = {"cpu", "stunned", "disarmed", NULL};
	const char *last_word = strrchr(name.text, ' ');

	return is_one_of(name, in_place) || (last_word && is_one_of(name_from(last_word), after));
}

const char *name_rules_refusal(struct name name)
{
	const char *unseen = unseen_part(name.text);

	if (unseen)
		return unseen;
	if (!name_fold(name).text[0])
		return "is empty";
	if (mixes_scripts(name.text))
		return "mixes alphabets in one word";
	if (has_a_sign(name.text))
		return "has one of the game's own signs: * ~ ( ) : ,";
	return is_reserved(name) ? NAME_RULES_RESERVED : NULL;
}
