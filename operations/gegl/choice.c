#include "gegl/choice.h"

#include "gegl/properties.h"
#include "gegl/stock.h"
#include "library/library.h"
#include "style/operations.h"

gboolean
lq_draws_style (const LqSchema *schema)
{
  return schema->params == lq_style_operation_schema.params;
}

void
lq_style_choice_clear (LqStyleChoice *choice)
{
  g_clear_pointer (&choice->properties, lq_settings_free);
  g_clear_pointer (&choice->loaded, lq_style_free);
  g_clear_pointer (&choice->problem, g_free);
}

/* Setting the same file again reads it again, as it may have changed; setting only a number does not. */
static gboolean
changes_only_numbers (const LqSettings *old, const LqSettings *new)
{
  gboolean differs = FALSE;

  for (int i = 0; i < new->schema->n_params; i++)
    {
      const LqParam *param = &new->schema->params[i];

      if (!lq_param_equal (param, old, new) && lq_param_is_text (param))
        return FALSE;
      differs |= !lq_param_equal (param, old, new);
    }
  return differs;
}

static LqStyle *
load_style (LqStyleChoice *choice, LqStyleChoice *old, GError **error)
{
  const LqStyleProperties *properties = (gconstpointer) choice->properties;

  if (old->loaded && changes_only_numbers (old->properties, choice->properties))
    {
      choice->loaded = g_steal_pointer (&old->loaded);
      choice->problem = g_steal_pointer (&old->problem);
    }
  else
    {
      g_autoptr (GString) notes = g_string_new ("");
      g_autofree char *json = lq_style_properties_json (properties);

      choice->loaded = lq_style_resolve (json, properties->file, properties->preset, notes, error);
      choice->problem = choice->loaded && notes->len ? g_strdup (notes->str) : NULL;
    }
  if (!choice->loaded)
    return NULL;

  LqStyle *style = lq_style_copy (choice->loaded);

  lq_style_properties_adjust (properties, style);
  return style;
}

LqStyle *
lq_style_choice_update (LqStyleChoice *choice, const LqSchema *schema, const GValue *values)
{
  g_autoptr (GError) error = NULL;
  LqStyleChoice old = *choice;
  LqStyle *style = NULL;

  *choice = (LqStyleChoice) { lq_properties_read (schema, values, &error) };
  if (choice->properties && lq_draws_style (schema))
    style = load_style (choice, &old, &error);
  else if (choice->properties)
    {
      style = lq_style_new ();
      g_ptr_array_add (style->effects, lq_settings_resolve_stock (choice->properties));
      for (LqRole role = LQ_ROLE_CELL_WIDTH;
           role <= LQ_ROLE_CELL_HEIGHT && lq_schema_find_role (schema, role); role++)
        lq_param_set_number (lq_schema_find_role (&lq_style_schema, role), &style->options->settings,
                             lq_param_number (lq_schema_find_role (schema, role), choice->properties), NULL);
    }
  if (error)
    choice->problem = g_strdup (error->message);
  else
    lq_style_apply_global_light (style);
  lq_style_choice_clear (&old);
  return style;
}
