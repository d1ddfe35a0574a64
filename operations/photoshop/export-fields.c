#include <math.h>
#include <string.h>

#include "photoshop/colors.h"
#include "photoshop/export.h"
#include "photoshop/pattern-record.h"
#include "photoshop/ramps.h"

/* Patterns past this are left out, well before the 32-bit length of their block overflows. */
#define MAX_PATTERN_BYTES (1 << 30)

LqExport
lq_export_start (GString *patterns)
{
  return (LqExport) { patterns, g_hash_table_new (g_str_hash, g_str_equal),
                      g_hash_table_new_full (NULL, NULL, NULL, g_free) };
}

void
lq_export_clear (LqExport *export)
{
  g_hash_table_unref (export->written_ids);
  g_hash_table_unref (export->id_of_text);
}

static LqColor
recolor (const LqExport *export, LqColor color)
{
  if (export->recolor)
    babl_process (export->recolor, &color, &color, 1);
  return color;
}

static void
recolor_pattern (const LqExport *export, LqPattern *pattern)
{
  for (gsize i = 0; export->recolor && i < (gsize) pattern->width * pattern->height; i++)
    {
      guint8 *pixel = pattern->pixels + 4 * i;
      LqColor color = recolor (
          export, (LqColor) { (float) pixel[0] / 255, (float) pixel[1] / 255, (float) pixel[2] / 255, 1 });
      const float channels[] = { color.r, color.g, color.b };

      for (int c = 0; c < 3; c++)
        pixel[c] = (guint8) lroundf (255 * CLAMP (channels[c], 0, 1));
    }
}

char *
lq_export_id (const char *content, gsize size)
{
  g_autofree char *hex = g_compute_checksum_for_data (G_CHECKSUM_SHA256, (const guchar *) content, size);

  return g_strdup_printf ("%.8s-%.4s-%.4s-%.4s-%.12s", hex, hex + 8, hex + 12, hex + 16, hex + 20);
}

/* Each of these returns FALSE if Photoshop cannot hold the value as it is. */

static gboolean
add_number (const LqMappedParam *field, double number, LqItem *object, const char *key)
{
  double held = field->max > 0 ? MIN (number, field->max) : number;

  if (g_strcmp0 (field->unit, "#Ang") == 0)
    lq_item_add_unit (object, key, field->unit, remainder (held, 360));
  else if (field->unit)
    lq_item_add_unit (object, key, field->unit, lq_unscale (held * field->full_scale, 1));
  else
    lq_item_add_number (object, key, LQ_ITEM_DOUBLE, held);
  return held == number;
}

static gboolean
write_number (const LqSettings *settings, const LqMappedParam *field, double number, LqItem *object)
{
  const LqParam *y = lq_schema_find_offset (settings->schema, field->offset_y);
  LqItem *point = y ? lq_item_add_object (object, field->key, "Pnt ") : NULL;

  if (!point)
    return add_number (field, number, object, field->key);
  add_number (field, number, point, "Hrzn");
  return add_number (field, lq_param_number (y, settings), point, "Vrtc");
}

static gboolean
write_choice (const LqMappedParam *field, int choice, LqItem *object)
{
  const LqEnumValue *value = field->values;

  while (value->code && value->value != choice)
    value++;
  lq_item_add_enum (object, field->key, field->enum_type, value->code ? value->code : field->values[0].code);
  return value->code != NULL;
}

static gboolean
write_curve (const char *text, const LqMappedParam *field, LqItem *object)
{
  LqCurve curve;

  if (!lq_curve_parse (text, &curve, NULL))
    return FALSE;
  lq_curve_write (object, field->key, &curve);
  return TRUE;
}

static gboolean
write_gradient (const LqExport *export, const LqSettings *settings, const char *text,
                const LqMappedParam *field, LqItem *object)
{
  g_autoptr (LqGradient) gradient = lq_gradient_parse (text, NULL);
  const LqParam *smoothness = lq_schema_find_role (settings->schema, LQ_ROLE_SMOOTHNESS);

  for (guint i = 0; gradient && i < gradient->colors->len; i++)
    g_array_index (gradient->colors, LqStop, i).color =
        recolor (export, g_array_index (gradient->colors, LqStop, i).color);
  if (gradient)
    lq_gradient_write (object, field->key, gradient, lq_param_number (smoothness, settings));
  return gradient != NULL;
}

static gboolean
write_pattern (LqExport *export, const char *text, const LqMappedParam *field, LqItem *object)
{
  const char *name = lq_choice_find (lq_stock_patterns, text) >= 0 ? text : "Pattern";
  LqItem *reference = lq_item_add_object (object, field->key, "Ptrn");
  char *id = g_hash_table_lookup (export->id_of_text, text);
  g_autoptr (LqPattern) pattern = NULL;

  if (!id)
    {
      id = lq_export_id (text, strlen (text));
      g_hash_table_insert (export->id_of_text, (gpointer) text, id);
    }
  lq_item_add_text (reference, "Nm  ", name);
  lq_item_add_text (reference, "Idnt", id);
  if (g_hash_table_contains (export->written_ids, id))
    return TRUE;
  if (export->patterns->len > MAX_PATTERN_BYTES || !(pattern = lq_pattern_parse (text, NULL)))
    return FALSE;
  recolor_pattern (export, pattern);
  lq_pattern_record_write (export->patterns, pattern, name, id);
  g_hash_table_add (export->written_ids, id);
  return TRUE;
}

static gboolean
write_value (LqExport *export, const LqSettings *settings, const LqParam *param, const LqMappedParam *field,
             LqItem *object)
{
  switch (param->type)
    {
    case LQ_PARAM_FLAG:
      lq_item_add_number (object, field->key, LQ_ITEM_FLAG, lq_param_number (param, settings));
      return TRUE;
    case LQ_PARAM_CHOICE:
      return field->when_present || write_choice (field, (int) lq_param_number (param, settings), object);
    case LQ_PARAM_COLOR:
      lq_color_write (object, field->key, recolor (export, lq_param_color (param, settings)));
      return lq_param_color (param, settings).a >= 1;
    case LQ_PARAM_CURVE:
      return write_curve (lq_param_text (param, settings), field, object);
    case LQ_PARAM_GRADIENT:
      return write_gradient (export, settings, lq_param_text (param, settings), field, object);
    case LQ_PARAM_PATTERN:
      return write_pattern (export, lq_param_text (param, settings), field, object);
    default:
      return write_number (settings, field, lq_param_number (param, settings), object);
    }
}

void
lq_export_fields (LqExport *export, const LqSettings *settings, const LqMappedParam *fields, LqItem *object)
{
  for (const LqMappedParam *field = fields; field->key; field++)
    {
      const LqParam *param = lq_schema_find_offset (settings->schema, field->offset);

      if ((field->always || lq_settings_uses (settings, param))
          && !write_value (export, settings, param, field, object))
        lq_note_param (&export->notes, param, NULL);
    }
}
