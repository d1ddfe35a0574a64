#include "samples.h"

#include <string.h>

#include "photoshop/asl.h"
#include "photoshop/colors.h"
#include "style/json.h"

#define ALPHA_SLOT 25

/* Runs of equal bytes become repeats and the rest literals of one byte. */
static void
pack_row (GString *packed, const GString *row)
{
  for (gsize at = 0, run = 0; at < row->len; at += run)
    {
      run = 1;
      while (run < 128 && at + run < row->len && row->str[at + run] == row->str[at])
        run++;
      lq_write_integer (packed, 257 - run, 1);
      g_string_append_c (packed, row->str[at]);
    }
}

static void
write_extent (GString *records, const SamplePattern *pattern)
{
  const guint32 sides[] = { 0, 0, pattern->height, pattern->width };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    lq_write_u32 (records, sides[i]);
}

static void
write_plane (GString *records, const SamplePattern *pattern, int plane)
{
  g_autoptr (GString) row = g_string_new (NULL), packed = g_string_new (NULL);
  const GString *stored = pattern->packed ? packed : row;
  int n_values = pattern->depth == 1 ? pattern->width / 8 : pattern->width;
  gsize start = lq_write_block_start (records);

  for (int x = 0; x < n_values; x++)
    lq_write_integer (row, (2 * x < n_values ? pattern->left : pattern->right)[plane],
                      (pattern->depth + 7) / 8);
  pack_row (packed, row);

  lq_write_u32 (records, pattern->depth);
  write_extent (records, pattern);
  lq_write_integer (records, pattern->depth << 8 | pattern->packed, 3);
  for (int y = 0; pattern->packed && y < pattern->height; y++)
    lq_write_integer (records, packed->len, 2);
  for (int y = 0; y < pattern->height; y++)
    g_string_append_len (records, stored->str, (gssize) stored->len);
  lq_write_block_end (records, start);
}

void
sample_write_pattern (GString *records, const SamplePattern *pattern, const char *id)
{
  gsize start = lq_write_block_start (records), planes_start = 0;
  int n_colors = pattern->n_planes - pattern->has_alpha;

  lq_write_integer (records, (guint64) 1 << 32 | pattern->mode, 8);
  lq_write_u32 (records, (guint32) pattern->height << 16 | pattern->width);
  lq_write_string (records, "Sample");
  g_string_append_printf (records, "%c%s", (int) strlen (id), id);
  for (int i = 0; pattern->mode == LQ_IMAGE_INDEXED && i <= 256; i++)
    lq_write_integer (records, i < 256 ? i << 16 | (255 - i) << 8 | 7 : 0x010000ff, i < 256 ? 3 : 4);
  lq_write_u32 (records, 3);
  planes_start = lq_write_block_start (records);
  write_extent (records, pattern);
  lq_write_u32 (records, ALPHA_SLOT - 1);
  for (int slot = 0; slot <= ALPHA_SLOT; slot++)
    {
      gboolean filled = slot == ALPHA_SLOT ? pattern->has_alpha : slot < n_colors;

      lq_write_u32 (records, filled);
      if (filled)
        write_plane (records, pattern, MIN (slot, n_colors));
    }
  lq_write_block_end (records, planes_start);
  lq_write_block_end (records, start);
  lq_write_padding (records, start);
}

LqItem *
sample_settings (const char *effect_key, LqItem **effect)
{
  LqItem *settings = lq_item_add_object (NULL, "", "Styl");

  *effect = lq_item_add_object (lq_item_add_object (settings, "Lefx", "Lefx"), effect_key, effect_key);
  return settings;
}

void
sample_refer_to_pattern (LqItem *effect, const char *id)
{
  LqItem *reference = lq_item_add_object (effect, "Ptrn", "Ptrn");

  lq_item_add_text (reference, "Nm  ", "$$$/Patterns/Key=Sample");
  lq_item_add_text (reference, "Idnt", id);
}

void
sample_add_noise_gradient (LqItem *parent, const char *model)
{
  LqItem *gradient = lq_item_add_object (parent, "Grad", "Grdn");

  lq_item_add_text (gradient, "Nm  ", "Static");
  lq_item_add_enum (gradient, "GrdF", "GrdF", "ClNs");
  lq_item_add_enum (gradient, "ClrS", "ClrS", model);
  lq_item_add_number (gradient, "RndS", LQ_ITEM_INTEGER, 12345);
  lq_item_add_number (gradient, "Smth", LQ_ITEM_INTEGER, 2048);
  lq_item_add_number (gradient, "ShTr", LQ_ITEM_FLAG, TRUE);
  lq_item_add_number (lq_item_add (gradient, "Mxm ", LQ_ITEM_LIST, ""), "", LQ_ITEM_INTEGER, 40);
}

GBytes *
sample_asl (const GString *records, const LqItem *settings, int count)
{
  GString *file = g_string_new_len ("\0\0028BSL\0\003", 8);

  lq_write_u32 (file, records ? records->len : 0);
  if (records)
    g_string_append_len (file, records->str, (gssize) records->len);
  lq_write_u32 (file, count);
  for (int i = 0; i < count; i++)
    {
      g_autoptr (LqItem) identity = lq_item_add_object (NULL, "", "null");
      g_autofree char *name = g_strdup_printf ("$$$/Styles/Key=Style %d", i);
      gsize start = lq_write_block_start (file);

      lq_item_add_text (identity, "Nm  ", name);
      lq_descriptor_write (file, identity);
      lq_descriptor_write (file, settings);
      lq_write_block_end (file, start);
    }
  return g_string_free_to_bytes (file);
}

GBytes *
sample_pattern_asl (const SamplePattern *pattern, int count)
{
  g_autoptr (GString) records = g_string_new (NULL);
  LqItem *effect = NULL;
  g_autoptr (LqItem) settings = sample_settings ("patternFill", &effect);

  sample_write_pattern (records, pattern, SAMPLE_PATTERN_ID);
  sample_refer_to_pattern (effect, SAMPLE_PATTERN_ID);
  return sample_asl (records, settings, count);
}

GBytes *
sample_grd (void)
{
  static const char *const types[] = { "FrgC", "UsrS", "BckC" };
  GString *file = g_string_new_len ("8BGR\0\005", 6);
  g_autoptr (LqItem) library = lq_item_add_object (NULL, "", "null");
  LqItem *list = lq_item_add (library, "GrdL", LQ_ITEM_LIST, "");
  LqItem *fire = lq_item_add_object (lq_item_add_object (list, "", "Grdn"), "Grad", "Grdn");
  LqItem *stops = lq_item_add (fire, "Clrs", LQ_ITEM_LIST, "");

  lq_item_add_text (fire, "Nm  ", "Fire");
  lq_item_add_number (fire, "Intr", LQ_ITEM_DOUBLE, 1024);
  for (int i = 2; i >= 0; i--) /* Photoshop does not sort them. */
    {
      LqItem *stop = lq_item_add_object (stops, "", "Clrt");

      if (i == 1)
        lq_color_write (stop, "Clr ", (LqColor) { 1, 0, 0, 1 });
      lq_item_add_enum (stop, "Type", "Clry", types[i]);
      lq_item_add_number (stop, "Lctn", LQ_ITEM_INTEGER, 1024 * i * i);
      lq_item_add_number (stop, "Mdpn", LQ_ITEM_INTEGER, 30 + 10 * i);
    }
  sample_add_noise_gradient (lq_item_add_object (list, "", "Grdn"), "RGBC");
  lq_descriptor_write (file, library);
  return g_string_free_to_bytes (file);
}

GBytes *
sample_old_grd (void)
{
  /* Each row is a position, a midpoint, a model, four channels and a source. Model 3 is Pantone. */
  static const int stops[][8] = { { 0, 50, 0, 0xffff, 0x8080 },
                                  { 1024, 50, 3, 0x2020, 0x3339, 0x3543 },
                                  { 2048, 25, 8, 2000 },
                                  { 4096, 50, 0, 0, 0, 0, 0, 2 } };
  GString *file = g_string_new_len ("8BGR\0\003\0\002", 8);

  for (int entry = 0; entry < 2; entry++)
    {
      g_string_append (file, "\006Custom");
      lq_write_integer (file, G_N_ELEMENTS (stops), 2);
      for (gsize i = 0; i < 8 * G_N_ELEMENTS (stops); i++)
        lq_write_integer (file, stops[i / 8][i % 8], i % 8 < 2 ? 4 : 2);
      lq_write_integer (file, 1, 2);
      lq_write_integer (file, 50, 8);
      lq_write_integer (file, entry == 0 ? 255 : 51, 2);
      lq_write_integer (file, 0, 6);
    }
  return g_string_free_to_bytes (file);
}

GBytes *
sample_pat (const SamplePattern *patterns, int count)
{
  GString *file = g_string_new_len ("8BPT\0\001", 6);

  lq_write_u32 (file, count);
  for (int i = 0; i < count; i++)
    {
      g_autoptr (GString) record = g_string_new (NULL);
      g_autoptr (GBytes) bytes = NULL;

      sample_write_pattern (record, &patterns[i], (char[]) { (char) ('a' + i), 0 });
      bytes = g_bytes_new (record->str, record->len);

      LqReader reader = lq_reader_start (bytes);
      LqPart body = lq_read_counted (&reader, 4);

      g_string_append_len (file, record->str + body.at, (gssize) (body.end - body.at));
    }
  return g_string_free_to_bytes (file);
}

LqStyle *
sample_style (void)
{
  g_autofree char *json = g_strdelimit (
      g_strdup (
          "{ 'name': 'Grün', 'edges': 'photoshop', 'fill-opacity': 0.4, 'blend-mode': 'screen',"
          "'blend-if-green': true, 'green-show-from': 40, 'green-under-hide-above': 200, 'effects': ["
          "{ 'effect': 'drop-shadow', 'contour': '0,0 0.4,1c 1,0.2' },"
          "{ 'effect': 'outer-glow', 'fill': 'gradient', 'gradient': '#ffee00 0, #ff0000 1 / 1 0, 0 1' },"
          "{ 'effect': 'pattern-overlay', 'pattern': 'weave' }, { 'effect': 'gradient-overlay' },"
          "{ 'effect': 'color-overlay', 'opacity': 0.2 }, { 'effect': 'satin' }, { 'effect': 'inner-glow' },"
          "{ 'effect': 'inner-shadow' }, { 'effect': 'outline', 'size': 6, 'color': '#ffffff' },"
          "{ 'effect': 'outline', 'size': 2 }, { 'effect': 'bevel', 'use-contour': true } ] }"),
      "'", '"');

  return lq_style_from_json (json, -1, NULL);
}

GBytes *
sample_export (const LqStyle *style, GString *notes)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new ();

  g_ptr_array_add (styles, (gpointer) style);
  return lq_asl_write (styles, notes);
}
