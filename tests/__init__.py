"""With this file, an installed package that is also called `tests` cannot hide this one."""
