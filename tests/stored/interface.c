/* What saved work stores: an operation's name, its properties' names, types and enum integers, and a style's
 * own keys. An omitted value takes its default, and a stored one must stay in range. So a line of
 * interface.txt that changed or went would alter someone's picture, and --write only ever adds lines. */
#include "style/style.h"
#include "support/draw.h"
#include "support/generated.h"

static void
append_property (GString *text, const char *operation, GParamSpec *spec)
{
  const GValue *fallback = g_param_spec_get_default_value (spec);

  g_string_append_printf (text, "%s %s %s ", operation, spec->name, G_PARAM_SPEC_TYPE_NAME (spec));
  if (G_IS_PARAM_SPEC_DOUBLE (spec))
    g_string_append_printf (text, "%g in %g..%g", g_value_get_double (fallback),
                            G_PARAM_SPEC_DOUBLE (spec)->minimum, G_PARAM_SPEC_DOUBLE (spec)->maximum);
  else if (G_IS_PARAM_SPEC_INT (spec))
    g_string_append_printf (text, "%d in %d..%d", g_value_get_int (fallback),
                            G_PARAM_SPEC_INT (spec)->minimum, G_PARAM_SPEC_INT (spec)->maximum);
  else if (G_IS_PARAM_SPEC_ENUM (spec))
    {
      const GEnumClass *choices = G_PARAM_SPEC_ENUM (spec)->enum_class;

      g_string_append_printf (text, "%d", g_value_get_enum (fallback));
      for (guint i = 0; i < choices->n_values; i++)
        g_string_append_printf (text, "\n%s %s %d=%s", operation, spec->name, choices->values[i].value,
                                choices->values[i].value_nick);
    }
  else if (GEGL_IS_PARAM_SPEC_COLOR (spec))
    {
      LqColor color;

      gegl_color_get_pixel (g_value_get_object (fallback), babl_format (PICTURE_FORMAT), &color);
      g_string_append_printf (text, "%.0f %.0f %.0f %.0f", 255 * color.r, 255 * color.g, 255 * color.b,
                              255 * color.a);
    }
  else
    {
      g_autofree char *contents = g_strdup_value_contents (fallback);

      g_string_append (text, contents);
    }
  g_string_append_c (text, '\n');
}

static void
append_style_key (GString *text, const LqParam *key)
{
  g_string_append_printf (text, "style %s %g in %g..%g\n", key->name, key->fallback, key->min, key->max);
  for (int i = 0; key->choices && key->choices[i].nick; i++)
    g_string_append_printf (text, "style %s %d=%s\n", key->name, i, key->choices[i].nick);
}

int
main (int argc, char **argv)
{
  g_autoptr (GString) text = g_string_new ("");
  guint n_operations = 0, n_properties = 0;

  gegl_init (NULL, NULL);

  g_autofree char **operations = gegl_list_operations (&n_operations);

  for (guint i = 0; i < n_operations; i++)
    if (g_str_has_prefix (operations[i], "lacquer:")
        && !g_str_equal (gegl_operation_get_key (operations[i], "categories"), "hidden"))
      {
        g_autofree GParamSpec **specs = gegl_operation_list_properties (operations[i], &n_properties);

        /* GIMP discards a filter whose version has changed. */
        g_string_append_printf (text, "%s version %s\n", operations[i],
                                gegl_operation_get_op_version (operations[i]));
        for (guint k = 0; k < n_properties; k++)
          append_property (text, operations[i], specs[k]);
      }
  for (int i = 0; i < lq_style_schema.n_params; i++)
    append_style_key (text, &lq_style_schema.params[i]);
  return check_generated ("tests/stored/interface.txt", text->str, argv[1], TRUE);
}
