target_sources(bench_dungeon PRIVATE ../core/dungeon_packs.c)
