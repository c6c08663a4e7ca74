"""Settings for every test of PDFs."""

import gc

# Reading a PDF makes millions of small objects. By default Python looks for garbage after each 700.
gc.set_threshold(100_000)
