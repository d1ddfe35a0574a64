#include "compute/crew.h"

/* About the gap between two of GEGL's small requests. */
#define WATCH_MICROSECONDS 300

static GMutex turn; /* held by the caller that the crew works for */
static GMutex lock;
static GCond has_work, is_done;
static LqWorker *current_worker;
static gpointer current_data;
static int n_members;
static int n_wanted, n_working; /* changed under the lock, and watched atomically */

/* Waits awake, but only briefly, while `counter` is zero or else while it is not. */
static void
watch (const int *counter, gboolean while_zero)
{
  gint64 end = g_get_monotonic_time () + WATCH_MICROSECONDS;

  while ((g_atomic_int_get (counter) == 0) == while_zero && g_get_monotonic_time () < end)
    continue;
}

static gpointer
serve (gpointer unused)
{
  while (TRUE)
    {
      watch (&n_wanted, TRUE);
      g_mutex_lock (&lock);
      while (n_wanted == 0)
        g_cond_wait (&has_work, &lock);
      g_atomic_int_add (&n_wanted, -1);
      g_atomic_int_inc (&n_working);
      g_mutex_unlock (&lock);

      current_worker (current_data);

      g_mutex_lock (&lock);
      if (g_atomic_int_dec_and_test (&n_working))
        g_cond_signal (&is_done);
      g_mutex_unlock (&lock);
    }
  return NULL;
}

static void
call_members (int count)
{
  G_MUTEX_AUTO_LOCK (&lock, locker);

  for (GThread *member = NULL;
       n_members < count && (member = g_thread_try_new ("lacquer", serve, NULL, NULL)); n_members++)
    g_thread_unref (member);
  g_atomic_int_set (&n_wanted, count);
  for (int i = 0; i < count; i++)
    g_cond_signal (&has_work);
}

static void
wait_for_members (void)
{
  g_mutex_lock (&lock);
  g_atomic_int_set (&n_wanted, 0);
  g_mutex_unlock (&lock);
  watch (&n_working, FALSE);

  G_MUTEX_AUTO_LOCK (&lock, locker);

  while (n_working > 0)
    g_cond_wait (&is_done, &lock);
}

void
lq_crew_distribute (int count, LqWorker *worker, gpointer data)
{
  if (count <= 1 || !g_mutex_trylock (&turn))
    {
      worker (data);
      return;
    }
  current_worker = worker;
  current_data = data;
  call_members (count - 1);
  worker (data);
  wait_for_members ();
  g_mutex_unlock (&turn);
}
