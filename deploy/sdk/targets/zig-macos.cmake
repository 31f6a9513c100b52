# Zig's C compiler, which brings macOS's headers. macos-*.cmake set the processor.
set(CMAKE_SYSTEM_NAME Darwin)
set(CMAKE_C_COMPILER zig cc -target ${CMAKE_SYSTEM_PROCESSOR}-macos.11.0)
set(CMAKE_AR llvm-ar CACHE FILEPATH "")
set(CMAKE_RANLIB llvm-ranlib CACHE FILEPATH "")
set(CMAKE_INSTALL_NAME_TOOL true CACHE FILEPATH "Not needed: the library is linked as it ships")
set(CMAKE_INSTALL_NAME_DIR @rpath)
set(CMAKE_BUILD_WITH_INSTALL_NAME_DIR ON)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(CMAKE_C_FLAGS_INIT "-g0 -fno-sanitize=undefined") # Zig adds both by itself.
set(CMAKE_SHARED_LINKER_FLAGS_INIT "-s -Wl,-dead_strip")
