#include "compute/crew.h"

/* Waking a thread takes about as long as a small request does. */
#define SPIN_MICROSECONDS 100

static GMutex turn; /* held by the caller that the crew works for */
static GMutex lock; /* guards the rest */
static GCond has_work, is_done;
static LqWorker *current_worker;
static gpointer current_data;
static int n_members;
static int n_wanted, n_working; /* also read without the lock */

void
lq_crew_spin (const int *value, int low, int high)
{
  gint64 end = g_get_monotonic_time () + SPIN_MICROSECONDS;

  for (int now = g_atomic_int_get (value); (now < low || now > high) && g_get_monotonic_time () < end;
       now = g_atomic_int_get (value))
    g_thread_yield ();
}

static gpointer
serve (gpointer unused)
{
  while (TRUE)
    {
      lq_crew_spin (&n_wanted, 1, G_MAXINT);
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
  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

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
  lq_crew_spin (&n_working, 0, 0);

  g_autoptr (GMutexLocker) locker = g_mutex_locker_new (&lock);

  g_atomic_int_set (&n_wanted, 0);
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
