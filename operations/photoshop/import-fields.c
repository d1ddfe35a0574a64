/* Descriptor values into parameters. */
#include <math.h>
#include <string.h>

#include "photoshop/colors.h"
#include "photoshop/import.h"
#include "photoshop/ramps.h"

/* Far more than its stops need, so that the limit on memory also bounds the time spent sampling them. */
#define NOISE_GRADIENT_BYTES (512 << 10)

/* One value on its way in. Each reader below returns FALSE if it could not be kept as it is. */
typedef struct
{
  LqImport *import;
  const LqMappedParam *field;
  const LqParam *param;
  const LqItem *item;
  LqSettings *settings;
  const char *detail; /* for the note */
} Transfer;

static gboolean
set_number (const Transfer *transfer, const LqParam *param, const LqItem *item)
{
  double number = 0;

  if (!lq_item_is_number (item))
    return FALSE;
  number = lq_unscale (item->number, transfer->field->full_scale);
  if (param->unit == LQ_UNIT_DEGREES && fabs (number) > 360)
    number = fmod (number, 360);
  lq_param_set_number (param, transfer->settings, CLAMP (number, param->min, param->max), NULL);
  return number == lq_param_number (param, transfer->settings);
}

static gboolean
read_number (Transfer *transfer)
{
  const LqParam *y = lq_schema_find_offset (transfer->settings->schema, transfer->field->offset_y);

  if (!y)
    return set_number (transfer, transfer->param, transfer->item);

  gboolean kept_x = set_number (transfer, transfer->param, lq_item_find (transfer->item, "Hrzn"));

  return set_number (transfer, y, lq_item_find (transfer->item, "Vrtc")) && kept_x;
}

static gboolean
read_choice (Transfer *transfer)
{
  const LqMappedParam *field = transfer->field;
  const char *code = transfer->detail = transfer->item->text;

  if (field->when_present)
    return lq_param_set_number (transfer->param, transfer->settings, field->when_present, NULL);
  for (const LqEnumValue *value = field->values; code && value->code; value++)
    if (strcmp (code, value->code) == 0 || g_strcmp0 (code, value->long_code) == 0)
      return lq_param_set_number (transfer->param, transfer->settings, value->value, NULL);
  lq_param_set_number (transfer->param, transfer->settings, field->values[0].value, NULL);
  return FALSE;
}

static gboolean
read_color (Transfer *transfer)
{
  LqColor color;
  gboolean known = lq_color_read (transfer->item, &color);

  lq_param_set_color (transfer->param, transfer->settings, color);
  transfer->detail = _ ("a color that is not in the file");
  return known;
}

static gboolean
set_text (const Transfer *transfer, const char *text)
{
  return text && lq_import_spend (transfer->import, strlen (text))
         && lq_param_set_text (transfer->param, transfer->settings, text, NULL);
}

static gboolean
read_curve (Transfer *transfer)
{
  LqCurve curve;
  g_autofree char *text = NULL;

  if (lq_curve_read (transfer->item, &curve))
    text = lq_curve_is_identity (&curve) ? g_strdup ("linear") : lq_curve_to_text (&curve);
  return set_text (transfer, text);
}

static gboolean
read_gradient (Transfer *transfer)
{
  double smoothness = 1;
  g_autoptr (LqGradient) gradient = lq_gradient_read (transfer->item, &smoothness, &transfer->detail);
  g_autofree char *text = gradient ? lq_gradient_to_text (gradient) : NULL;

  if (lq_gradient_is_noise (transfer->item))
    lq_import_spend (transfer->import, NOISE_GRADIENT_BYTES);
  lq_param_set_number (lq_schema_find_role (transfer->settings->schema, LQ_ROLE_SMOOTHNESS),
                       transfer->settings, smoothness, NULL);
  if (set_text (transfer, text))
    return !transfer->detail;
  transfer->settings->enabled = FALSE;
  return FALSE;
}

/* As in Photoshop, whatever needs a missing pattern is switched off. */
static gboolean
read_pattern (Transfer *transfer)
{
  LqSettings *settings = transfer->settings;
  char *text = lq_import_pattern (transfer->import, lq_item_text (transfer->item, "Idnt"));

  transfer->detail = lq_item_name (transfer->item);
  if (text)
    lq_param_share_text (transfer->param, settings, text);
  else if (transfer->field->own_switch)
    lq_param_set_number (lq_schema_find_offset (settings->schema, transfer->field->own_switch), settings,
                         FALSE, NULL);
  else
    settings->enabled = FALSE;
  return text != NULL;
}

static gboolean
read_value (Transfer *transfer, LqParamType type)
{
  switch (type)
    {
    case LQ_PARAM_FLAG:
      return lq_item_is_number (transfer->item)
             && lq_param_set_number (transfer->param, transfer->settings, transfer->item->number != 0, NULL);
    case LQ_PARAM_CHOICE:
      return read_choice (transfer);
    case LQ_PARAM_COLOR:
      return read_color (transfer);
    case LQ_PARAM_CURVE:
      return read_curve (transfer);
    case LQ_PARAM_GRADIENT:
      return read_gradient (transfer);
    case LQ_PARAM_PATTERN:
      return read_pattern (transfer);
    default:
      return read_number (transfer);
    }
}

void
lq_import_fields (LqImport *import, const LqItem *object, const LqMappedParam *fields, LqSettings *settings)
{
  lq_import_spend (import, settings->schema->size);
  for (const LqMappedParam *field = fields; field->key && !import->reader.error; field++)
    {
      const LqParam *param = lq_schema_find_offset (settings->schema, field->offset);
      Transfer transfer = { import, field, param, lq_item_find (object, field->key), settings };
      gboolean is_paint = param->type == LQ_PARAM_GRADIENT || param->type == LQ_PARAM_PATTERN;

      if (!transfer.item && field->other_key)
        transfer.item = lq_item_find (object, field->other_key);
      if (!transfer.item && field->missing != 0)
        lq_param_set_number (param, settings, field->missing, NULL);
      /* A missing value keeps its default, but ours is no stand-in for an artist's gradient or pattern. */
      if ((transfer.item || is_paint) && (field->always || lq_settings_uses (settings, param))
          && !read_value (&transfer, param->type))
        lq_note_param (&import->notes, param, transfer.detail);
    }
}

void
lq_import_note_unseen (LqImport *import, const LqItem *object)
{
  for (const LqItem *item = object ? object->first : NULL; item; item = item->next)
    if (!item->seen)
      {
        g_autofree char *quoted = g_strdup_printf ("“%s”", item->key);

        lq_note (&import->notes, quoted, NULL);
      }
}
