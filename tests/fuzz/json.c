#include "style/json.h"
#include "harness.h"

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *text = g_strndup ((const char *) data, size);
  g_autoptr (LqStyle) style = lq_style_from_json (text ? text : "", -1, &error);

  g_assert_true (!style != !error);
  if (style)
    check_style (style);
  return 0;
}
