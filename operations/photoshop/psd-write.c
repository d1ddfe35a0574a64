#include <math.h>
#include <string.h>

#include "photoshop/effects.h"
#include "photoshop/psd-styles.h"
#include "style/json.h"
#include "style/profile.h"

/* From the end of a record's head, and from the start of a group's "lsct" block. */
#define MODE_FROM_END 8
#define FLAGS_FROM_END 2
#define GROUP_MODE_AT 8

typedef struct
{
  const LqPsd *psd;
  const char *data;
  const Babl *space;
  int light_angle, light_altitude;
  LqExport export;
  GString *own_styles, *notes;
} Writer;

static void
copy_part (const Writer *writer, GString *out, LqPart part)
{
  g_string_append_len (out, writer->data + part.at, (gssize) (part.end - part.at));
}

static gsize
begin_block (GString *out, const char *key)
{
  g_string_append_printf (out, "8BIM%s", key);
  return lq_write_block_start (out);
}

static void
end_block (GString *out, gsize start)
{
  lq_write_padding (out, start);
  lq_write_block_end (out, start);
}

static void
write_byte_block (GString *out, const char *key, int value)
{
  gsize start = begin_block (out, key);

  lq_write_integer (out, value, 1);
  end_block (out, start);
}

static const LqParam *
global_switch (const LqSettings *effect)
{
  const LqParam *param = lq_schema_find_role (effect->schema, LQ_ROLE_GLOBAL_LIGHT);

  return param && lq_param_number (param, effect) != 0 ? param : NULL;
}

/* A document has one light, in whole degrees. It is that of the topmost style that uses its own. */
static void
choose_light (Writer *writer)
{
  for (guint i = 0; i < writer->psd->layers->len; i++)
    {
      const LqStyle *style = lq_psd_layer (writer->psd, i)->style;

      for (guint e = 0; style && e < style->effects->len; e++)
        if (global_switch (style->effects->pdata[e]))
          {
            writer->light_angle = (int) lround (remainder (style->options->light_angle, 360));
            writer->light_altitude = (int) lround (style->options->light_altitude);
          }
    }
}

/* A style with another light than the document's keeps it, in each effect. */
static void
settle_light (const Writer *writer, LqStyle *style)
{
  if (remainder (style->options->light_angle - writer->light_angle, 360) == 0
      && style->options->light_altitude == writer->light_altitude)
    return;
  lq_style_apply_global_light (style);
  for (guint i = 0; i < style->effects->len; i++)
    if (global_switch (style->effects->pdata[i]))
      lq_param_set_number (global_switch (style->effects->pdata[i]), style->effects->pdata[i], FALSE, NULL);
}

static const Babl *
recoloring (const Babl *from, const Babl *to)
{
  return from == to ? NULL
                    : babl_fish (babl_format_with_space ("R'G'B'A float", from),
                                 babl_format_with_space ("R'G'B'A float", to));
}

static gboolean
has_repeats (const LqItem *effects)
{
  for (const LqItem *item = effects->first; item; item = item->next)
    if (item->type == LQ_ITEM_LIST)
      return TRUE;
  return FALSE;
}

/* Returns where the descriptor lies in `out`. */
static LqPart
write_effects (const LqPsdLayer *layer, const LqItem *effects, GString *out)
{
  gsize start = begin_block (out, has_repeats (effects)         ? "lmfx"
                                  : layer->kind == LQ_PSD_GROUP ? "lfxs"
                                                                : "lfx2");
  LqPart stored = { start + 4 };

  lq_write_u32 (out, 0); /* a version */
  lq_descriptor_write (out, effects);
  stored.end = out->len;
  end_block (out, start);

  start = begin_block (out, "fxrp");
  lq_write_double (out, layer->pattern_x);
  lq_write_double (out, layer->pattern_y);
  end_block (out, start);
  return stored;
}

static void
keep_own_style (Writer *writer, const LqPsdLayer *layer, const char *descriptor, gsize size)
{
  g_autofree char *json = lq_style_to_json (layer->style);
  guint8 digest[LQ_PSD_DIGEST_SIZE];

  lq_psd_digest (descriptor, size, digest);
  lq_write_u32 (writer->own_styles, layer->id);
  g_string_append_len (writer->own_styles, (const char *) digest, sizeof digest);
  lq_write_u32 (writer->own_styles, strlen (json));
  g_string_append (writer->own_styles, json);
}

static void
write_style (Writer *writer, const LqPsdLayer *layer, GString *out)
{
  LqExport *export = &writer->export;
  const LqOptions *options = layer->style->options;
  g_autoptr (LqItem) effects = lq_item_add_object (NULL, "", "null");
  LqPart stored = { 0 };

  settle_light (writer, layer->style);
  export->recolor = recoloring (lq_style_space (layer->style), writer->space);
  lq_effects_write (export, layer->style, effects);
  lq_item_find (effects, "masterFXSwitch")->number = !layer->hides_effects;
  if (layer->style->effects->len > 0)
    stored = write_effects (layer, effects, out);
  write_byte_block (out, "iOpa", (int) lround (255 * options->fill_opacity));
  write_byte_block (out, "infx", options->interior_group);
  write_byte_block (out, "tsly", options->transparency_shapes);
  write_byte_block (out, "lmgm", layer->mask_cuts_effects);
  if (export->notes.entries || export->recolor || options->type || options->edges != LQ_EDGES_PHOTOSHOP)
    keep_own_style (writer, layer, out->str + stored.at, stored.end - stored.at);
  lq_notes_flush (&export->notes, layer->name, _ ("Photoshop cannot express"), writer->notes);
}

static void
write_ranges (const LqPsdLayer *layer, GString *out)
{
  gsize start = lq_write_block_start (out);

  /* Gray, three colors and alpha. */
  for (int channel = 0; channel <= LQ_BLEND_IF_CHANNELS; channel++)
    {
      LqBlendIf range = lq_blend_always;

      if (layer->style && channel < LQ_BLEND_IF_CHANNELS)
        lq_blend_if_get (layer->style->options, channel, &range);
      for (int i = 0; i < LQ_BLEND_IF_LEVELS; i++)
        lq_write_integer (out, range.levels[i], 1);
    }
  lq_write_block_end (out, start);
}

/* `head_end` and `blocks_at` are where the layer's head and blocks have been copied to in `out`. */
static void
set_mode (const Writer *writer, const LqPsdLayer *layer, GString *out, gsize head_end, gsize blocks_at)
{
  const LqEnumValue *mode = lq_mode_codes;
  LqReader group = { 0 };

  while (mode->value != (int) layer->style->options->blend_mode)
    mode++;
  memcpy (out->str + head_end - MODE_FROM_END, mode->layer_code, 4);
  if (lq_psd_open_block (writer->psd, layer, "lsct", &group) && group.end - group.at >= GROUP_MODE_AT + 4)
    memcpy (out->str + blocks_at + (group.at - layer->blocks.at) + GROUP_MODE_AT, mode->layer_code, 4);
}

static void
write_record (Writer *writer, const LqPsdLayer *layer, GString *out)
{
  gboolean has_effects = layer->style && layer->style->effects->len > 0;

  copy_part (writer, out, layer->head);

  gsize head_end = out->len, start = lq_write_block_start (out);

  out->str[head_end - FLAGS_FROM_END] =
      (char) (layer->flags | LQ_PSD_MODERN | (has_effects ? LQ_PSD_HAS_EFFECTS : 0));
  lq_write_u32 (out, layer->mask_info.end - layer->mask_info.at);
  copy_part (writer, out, layer->mask_info);
  write_ranges (layer, out);
  copy_part (writer, out, layer->short_name);

  gsize blocks_at = out->len;

  copy_part (writer, out, layer->blocks);
  if (layer->style && layer->style->options->blend_mode != LQ_BLEND_NORMAL)
    set_mode (writer, layer, out, head_end, blocks_at);
  if (layer->style)
    write_style (writer, layer, out);
  lq_write_block_end (out, start);
}

static void
write_resource (GString *out, guint id, gconstpointer data, gsize size)
{
  g_string_append (out, "8BIM");
  lq_write_u32 (out, id << 16); /* and an empty name */
  lq_write_u32 (out, size);
  g_string_append_len (out, data, (gssize) size);
  lq_write_integer (out, 0, (int) (size % 2));
}

static void
write_resources (const Writer *writer, GBytes *icc, GString *out)
{
  gsize start = lq_write_block_start (out);

  for (guint i = 0; i < writer->psd->resources->len; i++)
    {
      const LqPsdResource *resource = &g_array_index (writer->psd->resources, LqPsdResource, i);

      /* GIMP's list of selected layers trips its own loader if it has a group. The active layer stays. */
      if (resource->id != LQ_PSD_SELECTED_LAYERS && resource->id != LQ_PSD_LIGHT_ANGLE
          && resource->id != LQ_PSD_LIGHT_ALTITUDE && resource->id != LQ_PSD_OWN_STYLES
          && !(icc && resource->id == LQ_PSD_PROFILE))
        copy_part (writer, out, resource->whole);
    }
  write_resource (out, LQ_PSD_LIGHT_ANGLE, &(gint32) { GINT32_TO_BE (writer->light_angle) }, 4);
  write_resource (out, LQ_PSD_LIGHT_ALTITUDE, &(gint32) { GINT32_TO_BE (writer->light_altitude) }, 4);
  if (icc)
    write_resource (out, LQ_PSD_PROFILE, g_bytes_get_data (icc, NULL), g_bytes_get_size (icc));
  if (writer->own_styles->len > 0)
    write_resource (out, LQ_PSD_OWN_STYLES, writer->own_styles->str, writer->own_styles->len);
  lq_write_block_end (out, start);
}

static gboolean
send_part (const Writer *writer, LqPart part, GOutputStream *stream, GError **error)
{
  return g_output_stream_write_all (stream, writer->data + part.at, part.end - part.at, NULL, NULL, error);
}

/* The file is `front`, the layers' channels, `back` and the composite. */
static gboolean
send_file (const Writer *writer, const GString *front, const GString *back, GOutputStream *stream,
           GError **error)
{
  if (!g_output_stream_write_all (stream, front->str, front->len, NULL, NULL, error))
    return FALSE;
  for (guint i = 0; i < writer->psd->layers->len; i++)
    if (!send_part (writer, lq_psd_layer (writer->psd, i)->channels, stream, error))
      return FALSE;
  return g_output_stream_write_all (stream, back->str, back->len, NULL, NULL, error)
         && send_part (writer, writer->psd->composite, stream, error);
}

gboolean
lq_psd_write (LqPsd *psd, GBytes *icc, GOutputStream *stream, GString *notes, GError **error)
{
  g_autoptr (GString) front = g_string_new (NULL), records = g_string_new (NULL), back = g_string_new (NULL);
  g_autoptr (GString) patterns = g_string_new (NULL), own_styles = g_string_new (NULL);
  const Babl *space = icc ? lq_space_from_icc (g_bytes_get_data (icc, NULL), g_bytes_get_size (icc)) : NULL;
  Writer writer = { psd, g_bytes_get_data (psd->file, NULL), space,      120,
                    30,  lq_export_start (patterns),         own_styles, notes };
  guint64 layers_size = 0;

  choose_light (&writer);
  lq_write_integer (records, psd->has_alpha ? -psd->layers->len : psd->layers->len, 2);
  for (guint i = 0; i < psd->layers->len; i++)
    {
      write_record (&writer, lq_psd_layer (psd, i), records);
      layers_size += lq_psd_layer (psd, i)->channels.end - lq_psd_layer (psd, i)->channels.at;
    }
  lq_export_clear (&writer.export);
  layers_size += records->len;
  lq_write_integer (back, 0, (int) (-layers_size % 4));
  layers_size += back->len;

  gsize padding = back->len;

  lq_write_u32 (back, 0); /* no settings for showing masks */

  gsize start = begin_block (back, psd->depth == 16 ? "Pat2" : "Patt");

  g_string_append_len (back, patterns->str, (gssize) patterns->len);
  end_block (back, start);

  guint64 section_size = psd->length_size + layers_size + back->len - padding;

  if ((psd->length_size == 4 && section_size > G_MAXUINT32) || own_styles->len > G_MAXINT32)
    return lq_fail (error, LQ_ERROR_LIMIT, _ ("the document is too large for this format"));
  copy_part (&writer, front, psd->header);
  write_resources (&writer, icc, front);
  lq_write_integer (front, section_size, psd->length_size);
  lq_write_integer (front, layers_size, psd->length_size);
  g_string_append_len (front, records->str, (gssize) records->len);
  return send_file (&writer, front, back, stream, error);
}
