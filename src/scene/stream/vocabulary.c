#include "scene/stream/vocabulary.h"

/* The lines are numbered through the parts and on through the families. */
enum {
	LINE_COUNT = PART_COUNT + FAMILY_COUNT,
	TITLES = -1, /* as if a line: the first word of each */
};

static int32_t word_count(int32_t line)
{
	if (line == TITLES)
		return LINE_COUNT;
	return line < PART_COUNT ? fields_parts[line].count
	                         : fields_families[line - PART_COUNT].count;
}

static const char *word_at(int32_t line, int32_t nth)
{
	if (line == TITLES)
		return nth < PART_COUNT ? fields_parts[nth].name
		                        : fields_families[nth - PART_COUNT].name;
	return line < PART_COUNT ? fields_parts[line].fields[nth].name
	                         : fields_families[line - PART_COUNT].namer(nth);
}

static void add(struct words_used *words, int32_t meaning)
{
	words->meanings[words->count++] = (uint8_t)meaning;
}

/* False if it is there already. */
static bool learn(struct vocabulary *vocabulary, int32_t line, int32_t meaning)
{
	struct words_used *words = line < PART_COUNT ? &vocabulary->fields[line]
	                                             : &vocabulary->kinds[line - PART_COUNT];

	for (int32_t i = 0; i < words->count; i++)
		if (words->meanings[i] == meaning)
			return false;
	add(words, meaning);
	if (line < PART_COUNT && (fields_parts[line].fields[meaning].coding == CODING_RISING ||
	                          fields_parts[line].fields[meaning].coding == CODING_FALLING))
		add(&vocabulary->timers[line], meaning);
	return true;
}

void vocabulary_start(struct vocabulary *vocabulary)
{
	memset(vocabulary, 0, sizeof *vocabulary);
	for (int32_t line = 0; line < LINE_COUNT; line++)
		for (int32_t nth = 0; nth < word_count(line); nth++)
			learn(vocabulary, line, nth);
}

static void write_word(struct bits_out *out, const char *word, char after)
{
	for (; *word; word++)
		bits_put(out, (uint8_t)*word, 8);
	bits_put(out, (uint8_t)after, 8);
}

void vocabulary_write(struct bits_out *out)
{
	for (int32_t line = 0; line < LINE_COUNT; line++) {
		write_word(out, word_at(TITLES, line), ' ');
		for (int32_t nth = 0; nth < word_count(line); nth++)
			write_word(out, word_at(line, nth),
			           nth + 1 < word_count(line) ? ' ' : '\n');
	}
}

/* -1 if the line has no such word. */
static int32_t look_up(int32_t line, const uint8_t *word, size_t length)
{
	for (int32_t nth = 0; nth < word_count(line); nth++) {
		const char *known = word_at(line, nth);
		size_t same = 0;

		while (same < length && (uint8_t)known[same] == word[same])
			same++;
		if (same == length && known[same] == '\0')
			return nth;
	}
	return -1;
}

enum vocabulary_verdict vocabulary_read(struct vocabulary *vocabulary, const uint8_t *text,
                                        size_t length)
{
	int32_t line = TITLES;
	size_t start = 0;

	memset(vocabulary, 0, sizeof *vocabulary);
	for (size_t end = 0; end < length; end++) {
		if (text[end] > ' ')
			continue;
		if (end == start || (text[end] != ' ' && text[end] != '\n'))
			return VOCABULARY_DAMAGED;

		const int32_t meaning = look_up(line, text + start, end - start);
		if (meaning < 0)
			return VOCABULARY_NEWER;
		if (line == TITLES)
			line = meaning;
		else if (!learn(vocabulary, line, meaning))
			return VOCABULARY_DAMAGED;
		if (text[end] == '\n')
			line = TITLES;
		start = end + 1;
	}
	return start == length && line == TITLES ? VOCABULARY_SOUND : VOCABULARY_DAMAGED;
}

int32_t vocabulary_meaning(const struct words_used *words, uint32_t number, struct bits_in *in)
{
	return bits_require(in, number < (uint32_t)words->count) ? words->meanings[number] : 0;
}

void vocabulary_blank(const struct vocabulary *vocabulary, enum part part, void *item)
{
	const struct part_table *table = &fields_parts[part];
	const struct words_used *used = &vocabulary->fields[part];

	for (int32_t i = 0; i < table->count; i++)
		fields_set(&table->fields[i], item, 0);
	for (int32_t i = 0; i < used->count; i++) {
		const struct field *field = &table->fields[used->meanings[i]];

		if (field->coding == CODING_KIND)
			fields_set(field, item, vocabulary->kinds[field->family].meanings[0]);
	}
}
