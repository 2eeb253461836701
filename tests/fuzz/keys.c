#include "fuzz/fuzz.h"
#include "term/decoder.h"
#include "ui/widgets/controls.h"

/* The first byte chooses the protocol, and a zero byte stands for a pause. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
	struct decoder decoder = {.kitty = size > 0 && data[0] % 2};
	struct controls controls = {0};
	struct bindings bindings;
	struct input inputs[DECODER_MOST_INPUTS];
	usec now = MSEC(10000);

	bindings_default(&bindings);
	for (size_t i = 1; i < size; i++) {
		now += data[i] == 0 ? MSEC(100) : 0;
		const int count = data[i] == 0 ? decoder_expire(&decoder, now, inputs)
		                               : decoder_feed(&decoder, data[i], now, inputs);

		for (const struct input *input = inputs; input < inputs + count; input++) {
			if (input->kind != INPUT_KEY)
				continue;
			fuzz_require(input->key.code != K_NONE && input->key.code <= K_CENTRE);
			controls_key(&controls, input->key, bindings_action(&bindings, input->key),
			             now);
		}
		if (data[i] == 0)
			fuzz_require(controls_take(&controls, now).steer < DIRECTION_COUNT);
	}
	/* No input can leave the keyboard dead. */
	fuzz_require(decoder_feed(&decoder, 'p', now + MSEC(4000), inputs) == 1 ||
	             decoder_expire(&decoder, now + MSEC(5000), inputs));
	fuzz_require(inputs[0].key.code == 'p');
	return 0;
}
