#include "scene/stream/changes.h"

enum {
	KIND_ORDER = 2,
	NUMBER_ORDER = 2,
	LETTERS_BITS = 32,
};

/* Most numbers move a little, and the rest start again from 0. */
static void write_number(struct bits_out *out, int32_t was, int32_t value)
{
	const int64_t step = (int64_t)value - was;
	const bool afresh = (step < 0 ? -step : step) >= (value < 0 ? -(int64_t)value : value);

	bits_put(out, afresh, 1);
	bits_put_signed(out, afresh ? value : (int32_t)step, NUMBER_ORDER);
}

void changes_write(struct bits_out *out, enum part part, void *item, const void *wanted)
{
	const struct part_table *table = &fields_parts[part];
	/* A player has many fields, and in most ticks none of them changes. */
	const bool same = part == PART_PLAYER && item && memcmp(item, wanted, table->size) == 0;
	int32_t last = -1;

	for (int32_t i = 0; i < table->count && !same; i++) {
		const struct field *field = &table->fields[i];
		const int32_t was = item ? fields_get(field, item) : 0;
		const int32_t value = int_clamp(fields_get(field, wanted), field->low, field->high);

		if (value == was)
			continue;
		bits_put_number(out, (uint32_t)(i - last), 1);
		if (field->coding == CODING_KIND)
			bits_put_number(out, (uint32_t)value, KIND_ORDER);
		else if (field->coding == CODING_COORDINATE)
			bits_put(out, (uint32_t)value, COORDINATE_BITS);
		else if (field->coding == CODING_LETTERS)
			bits_put(out, (uint32_t)value, LETTERS_BITS);
		else if (field->coding != CODING_FLAG)
			write_number(out, was, value);
		if (item)
			fields_set(field, item, value);
		last = i;
	}
	bits_put_number(out, 0, 1);
}

static int64_t read_value(struct bits_in *in, const struct vocabulary *vocabulary,
                          const struct field *field, int64_t was)
{
	switch (field->coding) {
	case CODING_FLAG:
		return !was;
	case CODING_KIND:
		return vocabulary_meaning(&vocabulary->kinds[field->family],
		                          bits_get_number(in, KIND_ORDER), in);
	case CODING_COORDINATE:
		return bits_get(in, COORDINATE_BITS);
	case CODING_LETTERS:
		return (int32_t)bits_get(in, LETTERS_BITS);
	default:
		if (bits_get(in, 1))
			was = 0;
		return was + bits_get_signed(in, NUMBER_ORDER);
	}
}

void changes_read(struct bits_in *in, const struct vocabulary *vocabulary, enum part part,
                  void *item)
{
	const struct words_used *used = &vocabulary->fields[part];

	for (int32_t last = -1, step; (step = bits_get_up_to(in, used->count - 1 - last, 1)) > 0;) {
		last += step;

		const struct field *field = &fields_parts[part].fields[used->meanings[last]];
		const int64_t value = read_value(in, vocabulary, field, fields_get(field, item));
		if (bits_require(in, value >= field->low && value <= field->high))
			fields_set(field, item, (int32_t)value);
	}
}
