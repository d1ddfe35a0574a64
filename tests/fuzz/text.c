/* The text forms of ramps, curves and patterns. Every input is tried as each. */
#include "harness.h"
#include "style/curve.h"
#include "style/gradient.h"
#include "style/pattern.h"

#define N_SAMPLES 17

static void
assert_fraction (float value)
{
  g_assert_true (value >= 0 && value <= 1);
}

static void
try_gradient (const char *text, LqInterpolation interpolation)
{
  g_autoptr (LqGradient) gradient = lq_gradient_parse (text, NULL);
  g_autofree char *written = gradient ? lq_gradient_to_text (gradient) : NULL;
  g_autoptr (LqGradient) again = written ? lq_gradient_parse (written, NULL) : NULL;
  LqColor colors[N_SAMPLES];

  if (!gradient)
    return;
  g_assert_nonnull (again);
  lq_gradient_sample (gradient, interpolation, 1, N_SAMPLES, colors);
  for (int i = 0; i < N_SAMPLES; i++)
    assert_fraction ((colors[i].r + colors[i].g + colors[i].b + colors[i].a) / 4);
}

static void
try_curve (const char *text)
{
  LqCurve curve;
  g_autofree char *written = lq_curve_parse (text, &curve, NULL) ? lq_curve_to_text (&curve) : NULL;
  float values[N_SAMPLES];

  if (!written)
    return;
  g_assert_true (lq_curve_parse (written, &curve, NULL));
  lq_curve_sample (&curve, N_SAMPLES, values);
  for (int i = 0; i < N_SAMPLES; i++)
    assert_fraction (values[i]);
}

static void
try_pattern (const char *text)
{
  g_autoptr (LqPattern) pattern = lq_pattern_parse (text, NULL);
  g_autofree char *written = pattern ? lq_pattern_to_text (pattern) : NULL;
  g_autoptr (LqPattern) again = written ? lq_pattern_parse (written, NULL) : NULL;

  g_assert_true (!pattern == !again);
  if (pattern && again)
    g_assert_cmpmem (pattern->pixels, 4 * pattern->width * pattern->height, again->pixels,
                     4 * again->width * again->height);
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autofree char *text = g_strndup (size > 0 ? (const char *) data : "", size);

  try_gradient (text, size % (LQ_INTERPOLATION_STRIPES + 1));
  try_curve (text);
  try_pattern (text);
  return 0;
}
