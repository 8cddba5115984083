"""What MicroPython lacks, or does differently from CPython. Only adapted code imports these."""
