# The peer is DetourCrowd, from Debian's librecast-dev.
find_path(detour_headers DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
target_sources(bench_crowd PRIVATE crowd_peer.cpp ../core/crowd_quality.c)
target_include_directories(bench_crowd SYSTEM PRIVATE ${detour_headers})
target_link_libraries(bench_crowd PRIVATE DetourCrowd Detour)
