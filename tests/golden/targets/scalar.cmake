set(CMAKE_C_COMPILER gcc)
set(SEEDBED_SCALAR ON CACHE BOOL "")
set(SEEDBED_OPTIMISE -Og) # It builds in half the time.
