#include <string.h>

#include "photoshop/colors.h"
#include "photoshop/effects.h"
#include "photoshop/psd-styles.h"
#include "style/json.h"
#include "style/profile.h"

#define EFFECTS "lfx2lfxs"
#define REPEATED_EFFECTS "lmfx"
#define ADJUSTMENTS "britlevlcurvexpAvibAhue hue2blncblwhphflmixrclrLnvrtpostthrsgrdmselc"

/* Type that the system's own rasteriser smoothed is mixed closer to linear light. */
#define PLATFORM_TYPE_GAMMA 1.1

typedef struct
{
  LqImport import;
  const LqPsd *psd;
  LqDocument document;
  const Babl *inks;
  char *profile; /* a GRefString, or NULL */
  gboolean has_type_gamma;
  GHashTable *own_styles; /* an LqPart with a digest and JSON, by layer id */
} Source;

static gboolean
open_resource (const LqPsd *psd, guint id, LqReader *reader)
{
  const LqPsdResource *resource = lq_psd_resource (psd, id);

  if (resource)
    lq_reader_open (reader, resource->data);
  return resource != NULL;
}

const Babl *
lq_psd_space (const LqPsd *psd)
{
  LqReader reader = lq_reader_start (psd->file);

  return open_resource (psd, LQ_PSD_PROFILE, &reader)
             ? lq_space_from_icc (reader.data + reader.at, reader.end - reader.at)
             : NULL;
}

static void
read_profile (Source *source)
{
  const Babl *space = lq_psd_space (source->psd);
  LqReader *reader = &source->import.reader;

  if (space && babl_space_is_cmyk (space))
    source->inks = space;
  else if (space && source->psd->depth <= 16 && open_resource (source->psd, LQ_PSD_PROFILE, reader)
           && reader->end - reader->at <= LQ_PROFILE_MAX_KILOBYTES << 10)
    {
      g_autofree char *text = g_base64_encode (reader->data + reader->at, reader->end - reader->at);

      source->profile = g_ref_string_new (text);
    }
}

/* "Blend Text Colors Using Gamma" came with CS6. It is on by default, and the file does not record it. */
static gboolean
has_type_gamma (const LqPsd *psd)
{
  LqReader reader = lq_reader_start (psd->file);

  if (psd->mode != LQ_IMAGE_RGB || psd->depth > 16 || !open_resource (psd, LQ_PSD_VERSION_INFO, &reader))
    return FALSE;
  lq_read_bytes (&reader, 5);
  g_free (lq_read_string (&reader));

  g_autofree char *program = lq_read_string (&reader);

  g_clear_error (&reader.error);
  return g_regex_match_simple ("^Adobe Photoshop (CS6|CC|2[0-9]{3})", program, 0, 0);
}

static void
find_own_styles (Source *source)
{
  LqReader reader = lq_reader_start (source->psd->file);

  if (!open_resource (source->psd, LQ_PSD_OWN_STYLES, &reader))
    return;
  /* Another plug-in may use the same number, so what does not fit is no error. */
  while (reader.at < reader.end && g_hash_table_size (source->own_styles) < source->psd->layers->len)
    {
      guint32 id = lq_read_u32 (&reader);
      LqPart entry = { reader.at };

      lq_read_bytes (&reader, LQ_PSD_DIGEST_SIZE);
      entry.end = lq_read_counted (&reader, 4).end;
      if (reader.error)
        break;
      g_hash_table_insert (source->own_styles, GUINT_TO_POINTER (id), g_memdup2 (&entry, sizeof entry));
    }
  g_clear_error (&reader.error);
}

static Source
open_source (const LqPsd *psd, const char *wanted, GString *notes)
{
  static const char *const pattern_keys[] = { "Patt", "Pat2", "Pat3" };
  Source source = { lq_import_start (psd->file, wanted, notes), psd, .has_type_gamma = has_type_gamma (psd),
                    .own_styles = g_hash_table_new_full (NULL, NULL, NULL, g_free) };
  LqReader *reader = &source.import.reader;

  source.document.light_angle =
      open_resource (psd, LQ_PSD_LIGHT_ANGLE, reader) ? (gint32) lq_read_u32 (reader) % 360 : 30;
  source.document.light_altitude =
      open_resource (psd, LQ_PSD_LIGHT_ALTITUDE, reader) ? (gint32) lq_read_u32 (reader) : 30;
  for (gsize i = 0; i < G_N_ELEMENTS (pattern_keys); i++)
    if (lq_psd_open_block (psd, NULL, pattern_keys[i], reader))
      lq_import_scan_patterns (&source.import);
  read_profile (&source);
  find_own_styles (&source);
  return source;
}

static GPtrArray *
close_source (Source *source, GError **error)
{
  g_clear_pointer (&source->profile, g_ref_string_release);
  g_hash_table_unref (source->own_styles);
  return lq_import_finish (&source->import, error);
}

static int
read_byte (Source *source, const LqPsdLayer *layer, const char *key, int fallback)
{
  LqReader *reader = &source->import.reader;

  return lq_psd_open_block (source->psd, layer, key, reader) && reader->at < reader->end
             ? (int) lq_read_integer (reader, 1)
             : fallback;
}

/* The layer's descriptor of effects, or NULL. `stored` is set to where it lies. */
static LqItem *
read_descriptor (Source *source, const LqPsdLayer *layer, LqPart *stored)
{
  LqReader *reader = &source->import.reader;
  LqItem *effects = NULL;

  if (!lq_psd_open_block (source->psd, layer, REPEATED_EFFECTS, reader)
      && !lq_psd_open_block (source->psd, layer, EFFECTS, reader))
    return NULL;
  lq_read_u32 (reader); /* a version */
  stored->at = reader->at;
  effects = lq_descriptor_read (reader);
  stored->end = reader->at;
  if (source->inks)
    lq_colors_convert_inks (effects, source->inks);
  return effects;
}

void
lq_psd_digest (gconstpointer data, gsize size, guint8 digest[LQ_PSD_DIGEST_SIZE])
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);

  g_checksum_update (checksum, data, (gssize) size);
  g_checksum_get_digest (checksum, digest, &(gsize) { LQ_PSD_DIGEST_SIZE });
}

/* Replaces `style` by the one that we wrote, if there is one and the effects are unchanged since. */
static gboolean
restore_own_style (Source *source, const LqPsdLayer *layer, LqPart effects, LqStyle *style)
{
  LqPart *entry = g_hash_table_lookup (source->own_styles, GUINT_TO_POINTER (layer->id));
  const guint8 *data = source->import.reader.data;
  guint8 digest[LQ_PSD_DIGEST_SIZE];

  if (!entry)
    return FALSE;

  const char *json = (const char *) data + entry->at + sizeof digest + 4;
  gsize size = entry->end - entry->at - sizeof digest - 4;

  lq_psd_digest (data + effects.at, effects.end - effects.at, digest);

  gboolean is_sound = memcmp (digest, data + entry->at, sizeof digest) == 0
                      && lq_import_spend (&source->import, size) && g_utf8_validate_len (json, size, NULL);
  g_autoptr (LqStyle) own = is_sound ? lq_style_from_json (json, (gssize) size, NULL) : NULL;
  LqStyle read = *style;

  if (!own)
    return FALSE;
  lq_style_set_name (own, read.options->name);
  own->options->light_angle = read.options->light_angle;
  own->options->light_altitude = read.options->light_altitude;
  *style = *own;
  *own = read;
  return TRUE;
}

static void
read_type (Source *source, const LqPsdLayer *layer, LqOptions *options)
{
  LqReader reader = lq_reader_start (source->psd->file);

  if (!source->has_type_gamma || !lq_psd_open_block (source->psd, layer, "TySh", &reader))
    return;
  lq_read_bytes (&reader, 2 + 6 * 8 + 2); /* two versions and a matrix */

  g_autoptr (LqItem) text = lq_descriptor_read (&reader);
  const char *smoothing = lq_item_text (text, "AntA");

  g_clear_error (&reader.error);
  options->type = strcmp (smoothing, "Anno") != 0 && strcmp (smoothing, "antiAliasNone") != 0;
  if (g_str_has_prefix (smoothing, "antiAliasPlatform"))
    options->type_gamma = PLATFORM_TYPE_GAMMA;
}

/* The ranges of gray come first, then each channel's. A grey document uses its one channel. */
static void
read_blend_if (Source *source, const LqPsdLayer *layer, LqOptions *options)
{
  LqReader *reader = &source->import.reader;

  lq_reader_open (reader, layer->ranges);
  for (int channel = 0; channel < LQ_BLEND_IF_CHANNELS; channel++)
    lq_blend_if_set (options, channel, &lq_blend_always);
  for (int channel = 0; reader->end - reader->at >= LQ_BLEND_IF_LEVELS && !reader->error; channel++)
    {
      LqBlendIf range;

      for (int i = 0; i < LQ_BLEND_IF_LEVELS; i++)
        range.levels[i] = (int) lq_read_integer (reader, 1);
      if (memcmp (&range, &lq_blend_always, sizeof range) == 0)
        continue;
      if (source->psd->mode == LQ_IMAGE_GRAY || channel == 0)
        lq_blend_if_set (options, 0, &range);
      else if (source->psd->mode == LQ_IMAGE_RGB && channel < LQ_BLEND_IF_CHANNELS)
        lq_blend_if_set (options, channel, &range);
      else
        lq_note (&source->import.notes, _ ("Blend If"), NULL);
    }
}

static void
note_losses (Source *source, const LqPsdLayer *layer)
{
  const LqPsd *psd = source->psd;
  LqNotes *notes = &source->import.notes;
  LqReader *reader = &source->import.reader;

  if (lq_psd_has_block (psd, layer, ADJUSTMENTS))
    lq_note (notes, _ ("adjustment layer"), NULL);
  if (read_byte (source, layer, "knko", 0) != 0)
    lq_note (notes, _ ("knockout"), NULL);
  if (lq_psd_open_block (psd, layer, "brst", reader) && reader->at < reader->end)
    lq_note (notes, _ ("blending only some channels"), NULL);
  if (read_byte (source, layer, "clbl", 1) == 0)
    lq_note (notes, _ ("blending clipped layers one by one"), NULL);
  if (!layer->mask.exists && lq_psd_has_block (psd, layer, "vmskvsms")
      && !lq_psd_has_block (psd, layer, LQ_PSD_FILLS))
    lq_note (notes, _ ("vector mask"), NULL);
}

static void
read_placement (Source *source, LqPsdLayer *layer)
{
  LqReader *reader = &source->import.reader;

  layer->mask_cuts_effects = read_byte (source, layer, "lmgm", 0) != 0;
  if (lq_psd_open_block (source->psd, layer, "fxrp", reader))
    {
      layer->pattern_x = lq_read_double (reader);
      layer->pattern_y = lq_read_double (reader);
    }
}

/* The shape of a gradient or pattern fill layer is its mask, whatever its transparency. GIMP has one alpha
 * for both, so that is carried only where no mask shapes the layer. */
static void
read_shape (Source *source, const LqPsdLayer *layer, LqStyle *style)
{
  const LqPsdMask *mask = &layer->mask;
  gboolean is_masked =
      lq_psd_has_block (source->psd, layer, "vmskvsms") || !(lq_psd_mask_is_blank (mask) || mask->is_off);
  gboolean is_switched_off = read_byte (source, layer, "tsly", 1) == 0;

  style->options->transparency_shapes =
      is_masked || !(is_switched_off || lq_psd_has_block (source->psd, layer, "GdFlPtFl"));
  if (is_masked && is_switched_off)
    lq_note_param (&source->import.notes, LQ_PARAM_OF (style->options, transparency_shapes), NULL);
}

/* Returns whether the style does anything that a layer's mode alone does not. */
static gboolean
read_style (Source *source, LqPsdLayer *layer, LqStyle *style)
{
  LqPart stored = { 0 };
  g_autoptr (LqItem) effects = read_descriptor (source, layer, &stored);

  if (source->profile)
    lq_param_share_text (LQ_PARAM_OF (style->options, profile), &style->options->settings, source->profile);
  layer->hides_effects = !lq_effects_read (&source->import, effects, &source->document, style);
  read_type (source, layer, style->options);

  gboolean is_own = restore_own_style (source, layer, stored, style);
  LqOptions *options = style->options;

  for (const LqEnumValue *mode = lq_mode_codes; mode->code; mode++)
    if (strcmp (mode->layer_code, layer->mode) == 0)
      options->blend_mode = mode->value;
  options->fill_opacity = read_byte (source, layer, "iOpa", 255) / 255.0;
  options->interior_group = read_byte (source, layer, "infx", 0) != 0;
  read_shape (source, layer, style);
  read_blend_if (source, layer, options);
  return is_own || style->effects->len > 0 || options->fill_opacity < 1 || options->type
         || lq_blend_if_hides (options);
}

gboolean
lq_psd_read_styles (LqPsd *psd, GString *notes, GError **error)
{
  Source source = open_source (psd, NULL, notes);
  g_autoptr (GPtrArray) none = NULL;

  for (guint i = psd->layers->len; i-- > 0 && !source.import.reader.error;)
    {
      LqPsdLayer *layer = lq_psd_layer (psd, i);
      g_autoptr (LqStyle) style = lq_style_new ();

      if (layer->kind == LQ_PSD_GROUP_BOTTOM)
        continue;
      style->options->edges = LQ_EDGES_PHOTOSHOP;
      read_placement (&source, layer);

      gboolean is_needed = read_style (&source, layer, style);

      note_losses (&source, layer);
      lq_import_end_style (&source.import, layer->name);
      layer->needs_style = is_needed && !lq_psd_has_block (psd, layer, ADJUSTMENTS);
      if (layer->needs_style || style->options->blend_mode != LQ_BLEND_NORMAL)
        layer->style = g_steal_pointer (&style);
    }
  none = close_source (&source, error);
  return none != NULL;
}

gboolean
lq_psd_draws_effects (const LqPsdLayer *layer)
{
  for (guint i = 0; layer->style && !layer->hides_effects && i < layer->style->effects->len; i++)
    if (((const LqSettings *) layer->style->effects->pdata[i])->enabled)
      return TRUE;
  return FALSE;
}

static void
add_preset (Source *source, LqPsdLayer *layer)
{
  LqStyle *style = lq_import_begin_style (&source->import, layer->name);

  if (!style)
    return;
  read_placement (source, layer);
  source->document.pattern_x = layer->pattern_x - layer->box.x;
  source->document.pattern_y = layer->pattern_y - layer->box.y;
  read_style (source, layer, style);
  if (layer->hides_effects)
    lq_effects_switch_off (style);
  lq_import_end_style (&source->import, style->options->name);
}

GPtrArray *
lq_psd_read (GBytes *file, const char *name, GString *notes, GError **error)
{
  g_autoptr (LqPsd) psd = lq_psd_new (file, error);

  if (!psd)
    return NULL;

  Source source = open_source (psd, name, notes);

  for (guint i = psd->layers->len; i-- > 0 && !source.import.reader.error;)
    if (lq_psd_has_block (psd, lq_psd_layer (psd, i), EFFECTS REPEATED_EFFECTS))
      add_preset (&source, lq_psd_layer (psd, i));
  if (source.import.styles->len == 0 && !(name && *name))
    lq_reader_fail (&source.import.reader, LQ_ERROR_NOT_FOUND, _ ("no layer of this document has a style"));
  return close_source (&source, error);
}
