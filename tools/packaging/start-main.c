/* Lets a program that is linked on a new system start with glibc before 2.34. That does not run the program's
 * constructors by itself, and the start-up code of later versions no longer asks it to. */

typedef void Constructor (int argc, char **argv, char **environment);

extern Constructor *first_constructor[] __asm__ ("__init_array_start");
extern Constructor *end_of_constructors[] __asm__ ("__init_array_end");

typedef int Start (void *main, int argc, char **argv, Constructor *init, void *fini, void *loader_fini,
                   void *stack_end);

/* The linker's --wrap sends the start-up code's call to our function. */
Start lq_glibc_start;
Start our_start __asm__ ("__wrap___libc_start_main");
__asm__ (".symver lq_glibc_start, __libc_start_main@GLIBC_2.2.5");

static void
construct (int argc, char **argv, char **environment)
{
  for (Constructor **each = first_constructor; each != end_of_constructors; each++)
    (*each) (argc, argv, environment);
}

int
our_start (void *main, int argc, char **argv, Constructor *init, void *fini, void *loader_fini,
           void *stack_end)
{
  return lq_glibc_start (main, argc, argv, construct, fini, loader_fini, stack_end);
}
