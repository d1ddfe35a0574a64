/* Pictures of the Layer Style dialog, written to the folder that LACQUER_SCREENSHOTS names. */
#include "sitting.h"
#include "style/style.h"

/* Takes over `name`. */
static void
shoot (char *name)
{
  g_autofree char *path = g_build_filename (g_getenv ("LACQUER_SCREENSHOTS"), name, NULL);
  GdkRectangle area = dialog_area ();
  g_autoptr (GdkPixbuf) picture = NULL;

  await_rest ();
  picture = grab (&area);
  g_assert_true (gdk_pixbuf_save (picture, path, "png", NULL, NULL));
  g_free (name);
}

static void
open_on_gold (void)
{
  g_assert_nonnull (g_getenv ("LACQUER_SCREENSHOTS"));
  show_image (add_text (start_sitting (), "Hi", 150, 10, 0));
  open_dialog ("F2", "lacquer-style");
  pick_style ("gold");
  press ("ctrl+a BackSpace");
  press ("ctrl+l");
  move_pointer_away ();
}

static void
shoot_for_manual (void)
{
  open_on_gold ();
  shoot (g_strdup ("dialog-library.png"));
  press ("Down Down");
  shoot (g_strdup ("dialog-bevel.png"));
  close_dialog ("Escape");
}

static void
shoot_every_page (void)
{
  int n_pages = 2;

  for (const LqSchema *const *schema = lq_effect_schemas; *schema; schema++)
    n_pages += (*schema)->tier != LQ_TIER_NODE;
  open_on_gold ();
  for (int page = 0; page < n_pages; page++)
    {
      shoot (g_strdup_printf ("page-%02d.png", page));
      press ("Down");
    }
  close_dialog ("Escape");
}

void
add_screenshots (void)
{
  g_test_add_func ("/screenshots/manual", shoot_for_manual);
  g_test_add_func ("/screenshots/every-page", shoot_every_page);
}
