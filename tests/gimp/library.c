/* Saving, renaming, deleting and importing styles. Each test has a data folder of its own. */
#include "library/library.h"

#include <glib/gstdio.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

#include "../support/by-name.h"
#include "files.h"
#include "style/name.h"

#define NOBODY 65534
#define AWKWARD_NAME "../<b>Café \"金\" & 100%s</b>"

static LqStyle *
new_style (const char *name, double size)
{
  LqStyle *style = lq_style_new ();

  lq_set_text (style->options, "name", name, NULL);
  lq_set_number (lq_style_add (style, "outline"), "size", size, NULL);
  return style;
}

static gboolean
save (const char *name, double size, gboolean replace, GError **error)
{
  g_autoptr (LqStyle) style = new_style (name, size);

  return lq_library_save (style, replace, error);
}

/* -1 if the library has no such style. */
static double
saved_size (const char *name)
{
  g_autoptr (LqStyle) style = lq_library_find (name, NULL);

  return style ? lq_number (style->effects->pdata[0], "size") : -1;
}

static guint
count_saved (void)
{
  g_autofree char *folder = lq_library_folder ();

  return count_files (folder);
}

static void
test_shipped (void)
{
  g_autoptr (GPtrArray) entries = lq_library_list (NULL);

  g_assert_cmpuint (entries->len, >=, 30);
  for (guint i = 0; i < entries->len; i++)
    g_assert_cmpstr (((LqLibraryEntry *) entries->pdata[i])->collection, !=, "");
  for (guint i = 1; i < entries->len; i++)
    g_assert_false (lq_style_names_match (((LqLibraryEntry *) entries->pdata[i - 1])->name,
                                          ((LqLibraryEntry *) entries->pdata[i])->name));
}

static void
test_never_overwrites_unasked (void)
{
  g_autoptr (GError) error = NULL;

  g_assert_true (save (AWKWARD_NAME, 5, FALSE, NULL));
  g_assert_false (save (AWKWARD_NAME, 6, FALSE, &error));
  g_assert_error (error, LQ_ERROR, LQ_ERROR_EXISTS);
  g_assert_cmpfloat (saved_size (AWKWARD_NAME), ==, 5);
  g_assert_true (save (AWKWARD_NAME, 7, TRUE, NULL));
  g_assert_cmpfloat (saved_size (AWKWARD_NAME), ==, 7);
  g_assert_false (save ("", 1, TRUE, NULL));
  /* These two make the same file name. */
  g_assert_true (save ("金", 8, FALSE, NULL) && save ("銀", 9, FALSE, NULL));
  g_assert_cmpfloat (saved_size ("金"), ==, 8);
  g_assert_cmpuint (count_saved (), ==, 3);
}

static void
test_rename_and_delete (void)
{
  g_autoptr (GPtrArray) entries = NULL;

  g_assert_true (save ("A", 1, FALSE, NULL) && save ("B", 2, FALSE, NULL));
  entries = lq_library_list (NULL);
  g_assert_false (lq_library_rename (entries->pdata[0], "b", NULL));
  g_assert_true (lq_library_rename (entries->pdata[0], "a", NULL));
  g_assert_true (lq_library_rename (entries->pdata[0], "C", NULL));
  g_assert_cmpfloat (saved_size ("A"), ==, -1);
  g_assert_cmpfloat (saved_size ("C"), ==, 1);
  g_assert_true (lq_library_delete (entries->pdata[1], NULL));
  g_assert_cmpfloat (saved_size ("B"), ==, -1);
  g_assert_cmpuint (count_saved (), ==, 1);
}

static gpointer
copy_style (gconstpointer style, gpointer unused)
{
  return lq_style_copy (style);
}

static void
test_import_renames (void)
{
  g_autoptr (GPtrArray) styles = g_ptr_array_new_with_free_func ((GDestroyNotify) lq_style_free);

  g_assert_true (save ("Ink", 1, FALSE, NULL));
  g_ptr_array_add (styles, new_style ("Ink", 2));
  g_ptr_array_add (styles, new_style ("Ink", 3));
  g_ptr_array_add (styles, new_style ("Gold", 77));
  g_autoptr (GPtrArray) again = g_ptr_array_copy (styles, copy_style, NULL);

  g_assert_cmpint (lq_library_import (styles, "Pack", NULL), ==, 3);
  g_assert_cmpint (lq_library_import (again, "Copy of Pack", NULL), ==, 0);
  g_assert_cmpfloat (saved_size ("Ink"), ==, 1);
  g_assert_cmpfloat (saved_size ("Ink 2"), ==, 2);
  g_assert_cmpfloat (saved_size ("Ink 3"), ==, 3);
  g_assert_cmpfloat (saved_size ("Gold 2"), ==, 77);
}

/* The index follows a file that was edited by hand, and a damaged index is only read past. */
static void
test_index (void)
{
  g_autofree char *folder = lq_library_folder (), *index = g_strconcat (folder, ".index", NULL);
  g_autoptr (GPtrArray) entries = NULL;
  g_autoptr (LqStyle) edited = new_style ("Edited", 2);

  g_assert_true (save ("Ink", 1, FALSE, NULL));
  entries = lq_library_list (NULL);
  g_assert_true (g_file_test (index, G_FILE_TEST_EXISTS));
  g_assert_true (lq_style_write (edited, ((LqLibraryEntry *) entries->pdata[0])->path, NULL));
  g_assert_cmpfloat (saved_size ("Ink"), ==, -1);
  g_assert_cmpfloat (saved_size ("Edited"), ==, 2);
  g_file_set_contents (index, "\xff damaged \x01\x02", -1, NULL);
  g_assert_cmpfloat (saved_size ("Edited"), ==, 2);
}

/* A limit on the size of files fails a write part of the way through, as a full disk does. */
static void
test_full_disk (void)
{
  g_autoptr (GError) replacing = NULL, adding = NULL;
  struct rlimit usual;

  g_assert_true (save ("Ink", 1, FALSE, NULL));
  g_assert_true (signal (SIGXFSZ, SIG_IGN) != SIG_ERR);
  getrlimit (RLIMIT_FSIZE, &usual);
  setrlimit (RLIMIT_FSIZE, &(struct rlimit) { 20, usual.rlim_max });
  save ("Ink", 2, TRUE, &replacing);
  save ("New", 2, FALSE, &adding);
  setrlimit (RLIMIT_FSIZE, &usual);
  g_assert_nonnull (replacing);
  g_assert_nonnull (adding);
  g_assert_cmpfloat (saved_size ("Ink"), ==, 1);
  g_assert_cmpuint (count_saved (), ==, 1);
}

/* The administrator can write to any folder, and so stands in for another user. */
static void
test_read_only_folder (void)
{
  g_autofree char *folder = lq_library_folder ();
  g_autoptr (GError) error = NULL;
  uid_t user = geteuid ();

  g_assert_true (save ("Ink", 1, FALSE, NULL));
  g_chmod (folder, 0555);
  if (user == 0 && seteuid (NOBODY) != 0 && g_access (folder, W_OK) == 0)
    {
      g_test_skip ("this user can write to any folder");
      return;
    }
  save ("Ink", 2, TRUE, &error);
  g_assert_no_errno (seteuid (user));
  g_chmod (folder, 0755);
  g_assert_nonnull (error);
  g_assert_nonnull (strstr (error->message, folder));
  g_assert_cmpfloat (saved_size ("Ink"), ==, 1);
  g_assert_cmpuint (count_saved (), ==, 1);
}

int
main (int argc, char **argv)
{
  g_test_init (&argc, &argv, G_TEST_OPTION_ISOLATE_DIRS, NULL);
  g_test_add_func ("/library/shipped", test_shipped);
  g_test_add_func ("/library/never-overwrites-unasked", test_never_overwrites_unasked);
  g_test_add_func ("/library/rename-and-delete", test_rename_and_delete);
  g_test_add_func ("/library/import-renames", test_import_renames);
  g_test_add_func ("/library/index", test_index);
  g_test_add_func ("/library/full-disk", test_full_disk);
  g_test_add_func ("/library/read-only-folder", test_read_only_folder);
  return g_test_run ();
}
