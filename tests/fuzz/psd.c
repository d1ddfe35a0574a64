#include "documents.h"
#include "harness.h"

static void
ignore_row (int y, const guint8 *row, gpointer data)
{
}

int
LLVMFuzzerTestOneInput (const uint8_t *data, size_t size)
{
  g_autoptr (GBytes) file = g_bytes_new_static (data, size);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (LqPsd) psd = lq_psd_new (file, NULL);

  check_library (lq_psd_read, data, size);
  if (!psd || !lq_psd_read_styles (psd, notes, NULL))
    return 0;
  for (guint i = 0; i < psd->layers->len; i++)
    lq_psd_read_mask (psd, &lq_psd_layer (psd, i)->mask, ignore_row, NULL);

  g_autoptr (GBytes) written = sample_rewrite (psd, notes);
  g_autoptr (LqPsd) again = lq_psd_new (written, NULL);

  g_assert_true (g_utf8_validate (notes->str, -1, NULL));
  g_assert_true (!again || again->layers->len == psd->layers->len);
  return 0;
}
