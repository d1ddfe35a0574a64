#include "sitting.h"

#include "dialog/memory.h"
#include "library/library.h"

GimpImage *
start_sitting (void)
{
  GimpImage *image = new_image (GIMP_PRECISION_U8_NON_LINEAR);
  g_autofree char *styles = lq_library_folder ();

  g_free (run_program ("sh -c 'mkdir -p \"$0\" && rm -f \"$0\"/*.json \"$0\"/../*.json' %s", styles));
  lq_remember (LQ_WINDOW_TOPIC, "lacquer-style", "(1458, 0, 940, 720)", NULL);
  add_filled_layer (image, "#204060");
  return image;
}

void
pick_style (const char *search)
{
  press ("ctrl+f ctrl+a");
  type_text (search);
  press ("Return");
}

void
turn_to (const char *kind)
{
  const LqSchema *wanted = lq_effect_schema_find (kind);
  g_autoptr (GString) keys = g_string_new (wanted ? "ctrl+l Home Down Down" : "ctrl+l Home Down");

  for (const LqSchema *const *schema = lq_effect_schemas; wanted && *schema; schema++)
    g_string_append (keys, (*schema)->tier > wanted->tier ? " Down" : "");
  press (keys->str);
}

void
type_into (int control, const char *text)
{
  press ("ctrl+l Right");
  for (int i = 0; i < control; i++)
    press ("Tab");
  press ("ctrl+a");
  type_text (text);
  press ("Tab ctrl+l");
}

void
choose_from_menu (const char *keys, const char *letter)
{
  press (keys);
  await (menu_is_open ());
  press (letter);
  await (!menu_is_open ());
}

void
give_name (const char *name)
{
  await_focus (FALSE);
  press ("ctrl+a");
  type_text (name);
  press ("Return");
  await_focus (TRUE);
}

int
count_in_dialog (GdkRectangle part, guint32 color)
{
  GdkRectangle dialog = dialog_area ();
  g_autoptr (GdkPixbuf) picture =
      grab (&(GdkRectangle) { dialog.x + part.x, dialog.y + part.y, part.width, part.height });
  int count = 0;

  for (int y = 0; y < part.height; y++)
    {
      const guint8 *pixel = gdk_pixbuf_read_pixels (picture) + (gsize) y * gdk_pixbuf_get_rowstride (picture);

      for (int x = 0; x < part.width; x++, pixel += gdk_pixbuf_get_n_channels (picture))
        count += ABS (pixel[0] - (int) (color >> 16)) <= 1 && ABS (pixel[1] - (int) (color >> 8 & 0xff)) <= 1
                 && ABS (pixel[2] - (int) (color & 0xff)) <= 1;
    }
  return count;
}

gboolean
thumbnails_are_drawn (void)
{
  GdkRectangle last = { 505, 505, 80, 55 };
  int ground = count_in_dialog (last, 0x6e737d);

  return ground > 0 && ground < last.width * last.height - 300;
}

void
undo_only_step (GimpImage *image, GeglBuffer *before)
{
  g_assert_true (gimp_image_is_dirty (image));
  press_in_gimp ("ctrl+z");
  await (!gimp_image_is_dirty (image));
  g_assert_cmpint (levels_from (image, before), ==, 0);
}
