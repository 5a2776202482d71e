"""`/figur import` and `/figur export`: figures from and to files."""
