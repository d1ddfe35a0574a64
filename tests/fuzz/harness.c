#include "harness.h"

#include <babl/babl.h>

#include "photoshop/asl.h"
#include "samples.h"
#include "style/json.h"

int
LLVMFuzzerInitialize (int *argc, char ***argv) /* NOLINT(readability-non-const-parameter): libFuzzer's */
{
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  babl_init ();
  return 0;
}

void
check_style (const LqStyle *style)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *json = lq_style_to_json (style);
  g_autoptr (LqStyle) again = lq_style_from_json (json, -1, &error);
  g_autoptr (GBytes) exported = sample_export (style, NULL);
  g_autoptr (GPtrArray) imported = NULL;
  g_autofree char *json_again = NULL;

  g_assert_no_error (error);
  json_again = lq_style_to_json (again);
  g_assert_cmpstr (json, ==, json_again);
  imported = lq_asl_read (exported, NULL, NULL, &error);
  g_assert_no_error (error);
  g_assert_cmpuint (imported->len, ==, 1);
}

void
check_library (GPtrArray *(*read) (GBytes *, const char *, GString *, GError **), const uint8_t *data,
               size_t size)
{
  g_autoptr (GBytes) file = g_bytes_new_static (data, size);
  g_autoptr (GString) notes = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) styles = read (file, NULL, notes, &error);

  g_assert_true (!styles != !error);
  g_assert_true (g_utf8_validate (error ? error->message : notes->str, -1, NULL));
  if (styles && styles->len > 0)
    check_style (styles->pdata[styles->len - 1]);
}
