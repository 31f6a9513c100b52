# The peer is DetourCrowd on a mesh that Recast builds, both from Debian's librecast-dev.
find_path(detour_headers DetourCrowd.h PATH_SUFFIXES recastnavigation REQUIRED)
target_sources(bench_tile_crowd PRIVATE tile_crowd_peer.cpp ../core/walk_paths.c
                                        ../core/walk_referee.c ../core/walk_scenes.c)
target_include_directories(bench_tile_crowd SYSTEM PRIVATE ${detour_headers})
target_link_libraries(bench_tile_crowd PRIVATE DetourCrowd Detour Recast)
