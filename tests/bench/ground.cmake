# bench_ground.py links this one by itself. It is listed so that the linters find its flags.
add_library(noise_rate OBJECT noise_rate.c)
target_link_libraries(noise_rate PRIVATE seedbed_core)
