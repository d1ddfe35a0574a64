#include "documents.h"

#include "photoshop/descriptor.h"
#include "style/json.h"

#define PHOTOSHOP "{ 'edges': 'photoshop', "

const SampleLayer sample_layers[] = {
  { "Ground", .box = { 0, 0, 8, 8 }, 0x2882aaff },
  { "</Layer group>", LQ_PSD_GROUP_BOTTOM },
  { "Grün", .box = { 2, 1, 4, 3 }, 0xe08020ff, "mul ", .hidden = { 0, 0, 3, 2 }, .mask_compression = 1,
    .pattern_x = 7,
    .style = PHOTOSHOP "'fill-opacity': 0.4, 'blend-mode': 'multiply', 'light-angle': 45, 'blend-if-red': "
                       "true, 'red-under-show-to': 99,"
                       "'effects': [{ 'effect': 'drop-shadow', 'global-light': true }, { 'effect': "
                       "'pattern-overlay', 'pattern': 'dots', 'phase-x': 1 },"
                       "{ 'effect': 'outline', 'size': 6 }, { 'effect': 'outline', 'enabled': false }] }" },
  { "Levels", .is_clipped = TRUE, .switches = "levlknko", .hidden = { 1, 1, 2, 2 }, .mask_compression = 3 },
  { "Folder", LQ_PSD_GROUP, .mode = "pass", .hides_effects = TRUE,
    .style = PHOTOSHOP "'effects': [{ 'effect': 'satin' }] }" },
  { "Shape", .box = { 1, 1, 2, 2 }, 0xff000080, .is_shape = TRUE, .hidden = { 1, 1, 1, 2 },
    .mask_compression = 2,
    .style = "{ 'light-angle': 45, 'effects': [{ 'effect': 'outline', 'corners': 'miter' }] }" },
  { "Type", .box = { 5, 5, 2, 2 }, 0x00000080, .smoothing = "antiAliasSharp" },
  { 0 },
};

static void
write_box (GString *out, LqPsdBox box)
{
  const int sides[] = { box.y, box.x, box.y + box.height, box.x + box.width };

  for (gsize i = 0; i < G_N_ELEMENTS (sides); i++)
    lq_write_u32 (out, sides[i]);
}

static void
append_zipped (GString *out, GString *raw)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();
  g_autoptr (GZlibCompressor) zlib = g_zlib_compressor_new (G_ZLIB_COMPRESSOR_FORMAT_ZLIB, -1);
  g_autoptr (GOutputStream) zipped = g_converter_output_stream_new (memory, G_CONVERTER (zlib));

  g_output_stream_write_all (zipped, raw->str, raw->len, NULL, NULL, NULL);
  g_output_stream_close (zipped, NULL, NULL);
  g_string_append_len (out, g_memory_output_stream_get_data (G_MEMORY_OUTPUT_STREAM (memory)),
                       (gssize) g_memory_output_stream_get_data_size (G_MEMORY_OUTPUT_STREAM (memory)));
}

/* Adds a channel of one value to a record and to `channels`. Packed rows are all literal runs, as a
 * photograph's are. */
static void
add_channel (const SampleDocument *document, int id, LqPsdBox box, int value, int compression,
             GString *record, GString *channels)
{
  int size = document->depth == 16 ? 2 : 1, row_size = size * box.width;
  g_autoptr (GString) rows = g_string_new (NULL);
  gsize start = channels->len;

  lq_write_integer (channels, compression, 2);
  for (int y = 0; y < box.height; y++)
    {
      if (compression == 1)
        lq_write_integer (channels, row_size + (row_size + 127) / 128, document->is_large ? 4 : 2);
      for (int i = 0; i < row_size; i++)
        {
          if (compression == 1 && i % 128 == 0)
            lq_write_integer (rows, MIN (row_size - i, 128) - 1, 1);
          g_string_append_c (rows, (char) (compression == 3 && i >= size ? 0 : value));
        }
    }
  if (compression >= 2)
    append_zipped (channels, rows);
  else
    g_string_append_len (channels, rows->str, (gssize) rows->len);
  lq_write_integer (record, id, 2);
  lq_write_integer (record, channels->len - start, document->is_large ? 8 : 4);
}

static void
add_block (GString *out, const char *key, GString *data)
{
  lq_write_padding (data, 0);
  g_string_append_printf (out, "8BIM%.4s", key);
  lq_write_u32 (out, data->len);
  g_string_append_len (out, data->str, (gssize) data->len);
  g_string_truncate (data, 0);
}

static void
write_blocks (const SampleLayer *layer, int id, GString *out)
{
  g_autoptr (GString) data = g_string_new (NULL);

  lq_write_string (data, layer->name);
  add_block (out, "luni", data);
  lq_write_u32 (data, id);
  add_block (out, "lyid", data);
  for (const char *key = layer->switches; key && *key; key += 4)
    add_block (out, key, g_string_append_c (data, 1));
  for (int i = 0; layer->is_shape && i < 2; i++)
    add_block (out, i == 0 ? "SoCo" : "vmsk", g_string_append_c (data, 0));
  if (layer->kind != LQ_PSD_LAYER)
    {
      lq_write_u32 (data, layer->kind == LQ_PSD_GROUP ? 1 : 3);
      g_string_append_printf (data, "8BIM%s", layer->mode ? layer->mode : "norm");
      add_block (out, "lsct", data);
    }
  if (layer->smoothing)
    {
      g_autoptr (LqItem) text = lq_item_add_object (NULL, "", "TxLr");

      for (int i = 0; i < 13; i++)
        lq_write_u32 (data, 0);
      lq_item_add_enum (text, "AntA", "Annt", layer->smoothing);
      lq_descriptor_write (data, text);
      add_block (out, "TySh", data);
    }
}

static void
write_masks (const SampleLayer *layer, GString *out)
{
  gsize start = lq_write_block_start (out);

  if (layer->is_shape || layer->hidden.width > 0)
    {
      write_box (out, layer->is_shape ? layer->box : layer->hidden);
      lq_write_integer (out, layer->is_shape ? 0x0008 : 0xff00, 2);
    }
  if (layer->is_shape && layer->hidden.width > 0)
    {
      lq_write_integer (out, 0x00ff, 2);
      write_box (out, layer->hidden);
    }
  lq_write_padding (out, start);
  lq_write_block_end (out, start);
}

static void
write_record (const SampleDocument *document, const SampleLayer *layer, GString *out, GString *channels)
{
  int n_colors = document->is_gray ? 1 : 3;

  write_box (out, layer->box);
  lq_write_integer (out, 1 + n_colors + layer->is_shape + (layer->hidden.width > 0), 2);
  for (int c = -1; c < n_colors; c++)
    add_channel (document, c, layer->box, (int) (layer->color >> (c < 0 ? 0 : 24 - 8 * c) & 255), 1, out,
                 channels);
  if (layer->is_shape)
    add_channel (document, -2, layer->box, 128, 0, out, channels);
  if (layer->hidden.width > 0)
    add_channel (document, layer->is_shape ? -3 : -2, layer->hidden, 0, layer->mask_compression, out,
                 channels);
  g_string_append_printf (out, "8BIM%s", layer->mode && layer->kind == LQ_PSD_LAYER ? layer->mode : "norm");
  lq_write_u32 (out,
                (guint32) (255 - layer->transparency) << 24 | layer->is_clipped << 16 | LQ_PSD_MODERN << 8);

  gsize start = lq_write_block_start (out);

  write_masks (layer, out);
  lq_write_integer (out, 0x01410000, 8); /* no ranges, and the short name "A" */
  write_blocks (layer, (int) (layer - document->layers) + 1, out);
  lq_write_block_end (out, start);
}

static void
write_version (const char *program, GString *out)
{
  gsize resources = lq_write_block_start (out);

  g_string_append (out, "8BIM");
  lq_write_u32 (out, LQ_PSD_VERSION_INFO << 16);

  gsize start = lq_write_block_start (out);

  lq_write_integer (out, 0x0101, 5);
  lq_write_string (out, "Adobe Photoshop");
  lq_write_string (out, program ? program : "Adobe Photoshop 2024");
  lq_write_padding (out, start);
  lq_write_block_end (out, start);
  lq_write_block_end (out, resources);
}

GBytes *
sample_plain_psd (const SampleDocument *document)
{
  GString *out = g_string_new ("8BPS");
  g_autoptr (GString) records = g_string_new (NULL), channels = g_string_new (NULL);
  int length_size = document->is_large ? 8 : 4, depth = MAX (document->depth, 8),
      n_colors = document->is_gray ? 1 : 3, count = 0;

  for (; document->layers[count].name; count++)
    write_record (document, &document->layers[count], records, channels);
  lq_write_integer (channels, 0, (int) ((records->len + channels->len) % 2));
  lq_write_integer (out, (guint64) (document->is_large ? 2 : 1) << 48, 8);
  lq_write_integer (out, n_colors, 2);
  lq_write_integer (out, (guint64) document->height << 32 | document->width, 8);
  lq_write_u32 (out, depth << 16 | (document->is_gray ? LQ_IMAGE_GRAY : LQ_IMAGE_RGB));
  lq_write_u32 (out, 0);
  write_version (document->program, out);
  lq_write_integer (out, length_size + 2 + records->len + channels->len, length_size);
  lq_write_integer (out, 2 + records->len + channels->len, length_size);
  lq_write_integer (out, count, 2);
  g_string_append_len (out, records->str, (gssize) records->len);
  g_string_append_len (out, channels->str, (gssize) channels->len);
  for (int i = 0; i < 2 + n_colors * document->width * document->height * depth / 8; i++)
    g_string_append_c (out, 0);
  return g_string_free_to_bytes (out);
}

GBytes *
sample_rewrite (LqPsd *psd, GString *notes)
{
  g_autoptr (GOutputStream) memory = g_memory_output_stream_new_resizable ();

  g_assert_true (lq_psd_write (psd, NULL, memory, notes, NULL));
  g_output_stream_close (memory, NULL, NULL);
  return g_memory_output_stream_steal_as_bytes (G_MEMORY_OUTPUT_STREAM (memory));
}

GBytes *
sample_psd (const SampleDocument *document)
{
  g_autoptr (GBytes) plain = sample_plain_psd (document);
  g_autoptr (LqPsd) psd = lq_psd_new (plain, NULL);
  g_autoptr (GError) error = NULL;

  for (guint i = 0; i < psd->layers->len; i++)
    {
      const SampleLayer *sample = &document->layers[i];
      LqPsdLayer *layer = lq_psd_layer (psd, i);
      g_autofree char *json = sample->style ? g_strdelimit (g_strdup (sample->style), "'", '"') : NULL;

      layer->style = json ? lq_style_from_json (json, -1, &error) : NULL;
      g_assert_no_error (error);
      layer->pattern_x = sample->pattern_x;
      layer->hides_effects = sample->hides_effects;
      layer->mask_cuts_effects = sample->mask_cuts_effects;
    }
  return sample_rewrite (psd, NULL);
}
