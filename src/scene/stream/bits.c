#include "scene/stream/bits.h"

#include "base/geometry.h"

void bits_put(struct bits_out *out, uint32_t value, int count)
{
	if (out->used + (size_t)count > out->size * 8) {
		out->overflowed = true;
		return;
	}
	while (count > 0) {
		const int room = 8 - (int)(out->used % 8);
		const int taken = int_min(count, room);
		const uint32_t part = value >> (count - taken) & ((1U << taken) - 1);
		uint8_t *byte = &out->data[out->used / 8];

		*byte = (uint8_t)((room == 8 ? 0U : *byte) | part << (room - taken));
		out->used += (size_t)taken;
		count -= taken;
	}
}

void bits_put_number(struct bits_out *out, uint32_t value, int order)
{
	const uint64_t code = (uint64_t)value + (1U << order);
	int width = order;

	while (code >> (width + 1) != 0)
		width++;
	if (width < 16) {
		bits_put(out, (uint32_t)code, 2 * width - order + 1);
		return;
	}
	bits_put(out, 0, width - order);
	bits_put(out, 1, 1);
	bits_put(out, (uint32_t)code, width);
}

void bits_put_signed(struct bits_out *out, int32_t value, int order)
{
	bits_put_number(out, value < 0 ? ~(uint32_t)value * 2 + 1 : (uint32_t)value * 2, order);
}

void bits_put_choice(struct bits_out *out, int choice, int count)
{
	const int ending = choice < count - 1;

	bits_put(out, ((1U << choice) - 1) << ending, choice + ending);
}

size_t bits_length(const struct bits_out *out)
{
	return (out->used + 7) / 8;
}

bool bits_require(struct bits_in *in, bool condition)
{
	in->failed |= !condition;
	return !in->failed;
}

uint32_t bits_get(struct bits_in *in, int count)
{
	uint32_t value = 0;

	if (!bits_require(in, in->used + (size_t)count <= in->size * 8))
		return 0;
	while (count > 0) {
		const int left = 8 - (int)(in->used % 8);
		const int taken = int_min(count, left);

		value = value << taken |
		        ((uint32_t)in->data[in->used / 8] >> (left - taken) & ((1U << taken) - 1));
		in->used += (size_t)taken;
		count -= taken;
	}
	return value;
}

uint32_t bits_get_number(struct bits_in *in, int order)
{
	int width = order;

	while (bits_get(in, 1) == 0)
		if (!bits_require(in, ++width <= 32))
			return 0;

	const uint64_t value = ((uint64_t)1 << width) + bits_get(in, width) - (1U << order);
	return bits_require(in, value <= UINT32_MAX) ? (uint32_t)value : 0;
}

int32_t bits_get_up_to(struct bits_in *in, int32_t most, int order)
{
	const uint32_t value = bits_get_number(in, order);

	return bits_require(in, value <= (uint32_t)most) ? (int32_t)value : 0;
}

int32_t bits_get_signed(struct bits_in *in, int order)
{
	const uint32_t code = bits_get_number(in, order);

	return code % 2 ? -(int32_t)(code / 2) - 1 : (int32_t)(code / 2);
}

int bits_get_choice(struct bits_in *in, int count)
{
	int choice = 0;

	while (choice < count - 1 && bits_get(in, 1))
		choice++;
	return choice;
}
